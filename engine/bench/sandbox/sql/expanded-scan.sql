select l_orderkey, l_linenumber, sum(l_extendedprice) over (partition by l_orderkey order by l_linenumber rows unbounded preceding)
from lineitem
