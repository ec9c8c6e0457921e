select /*+ shuffle_hash(orders) */ l_orderkey, l_linenumber, o_custkey, o_orderdate, o_orderpriority, l_extendedprice
from lineitem join orders on l_orderkey = o_orderkey
