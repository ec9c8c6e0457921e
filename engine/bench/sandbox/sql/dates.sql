select l_orderkey, (l_shipdate + interval 3 month)::date, l_commitdate + 45, l_receiptdate - l_shipdate, dayofweek(l_shipdate) + 1
from lineitem
