-- DuckDB divides decimals as reals, so the exact results are worked out in whole numbers.
select l_orderkey, ((l_extendedprice * 20000)::bigint // (100 + l_tax * 100)::int + 1) // 2 * 0.01,
  rtrim(rtrim(((l_quantity * 20000 // l_linenumber + 1) // 2 * 0.0001)::varchar, '0'), '.')
from lineitem
