-- copy with (header true)
from read_csv(getvariable('data') || '/sales.csv', auto_detect = false, header = true, quote = '"', escape = '"', columns = {
  l_orderkey: 'bigint', l_quantity: 'int', l_extendedprice: 'decimal(12,2)', l_shipdate: 'date', l_shipmode: 'varchar', note: 'varchar'})
where l_quantity < 40
