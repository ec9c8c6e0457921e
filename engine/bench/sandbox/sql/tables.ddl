create macro tbl(name, fields) as table from read_csv(getvariable('data') || '/' || name || '.tbl',
  delim = '|', quote = '', escape = '', header = false, auto_detect = false, columns = fields);

create view lineitem as select * exclude (line_end) from tbl('lineitem', {
  l_orderkey: 'bigint', l_partkey: 'bigint', l_suppkey: 'bigint', l_linenumber: 'int', l_quantity: 'int',
  l_extendedprice: 'decimal(12,2)', l_discount: 'decimal(4,2)', l_tax: 'decimal(4,2)',
  l_returnflag: 'varchar', l_linestatus: 'varchar', l_shipdate: 'date', l_commitdate: 'date', l_receiptdate: 'date',
  l_shipinstruct: 'varchar', l_shipmode: 'varchar', l_comment: 'varchar', line_end: 'varchar'});

create view orders as select * exclude (line_end) from tbl('orders', {
  o_orderkey: 'bigint', o_custkey: 'bigint', o_orderstatus: 'varchar', o_totalprice: 'decimal(12,2)',
  o_orderdate: 'date', o_orderpriority: 'varchar', o_clerk: 'varchar', o_shippriority: 'int', o_comment: 'varchar',
  line_end: 'varchar'});
