select l_partkey, count(*), sum(l_extendedprice) from lineitem group by all
