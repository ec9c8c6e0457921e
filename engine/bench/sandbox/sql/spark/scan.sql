select o_custkey, o_orderdate, o_orderkey,
  sum(o_totalprice) over (partition by o_custkey order by o_orderdate, o_orderkey rows unbounded preceding)
from orders
order by 1, 2, 3
