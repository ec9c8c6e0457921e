select l_orderkey, l_linenumber, l_extendedprice * (1 - l_discount), date_format(l_shipdate, 'yyyyMMdd'), upper(l_comment)
from lineitem
where l_quantity < 40 and l_shipdate <= date '1998-09-02'
