select * from lineitem order by l_shipdate, l_partkey, l_orderkey, l_linenumber
