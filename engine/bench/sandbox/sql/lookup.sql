select l_orderkey, l_linenumber, o_custkey, o_clerk from lineitem left join orders on l_orderkey = o_orderkey
