select l_returnflag, l_linestatus, sum(l_quantity), sum(l_extendedprice), sum(l_extendedprice * (1 - l_discount)),
  sum(l_extendedprice * (1 - l_discount) * (1 + l_tax)), count(*)
from lineitem
where l_shipdate <= date '1998-09-02'
group by all
order by 1, 2
