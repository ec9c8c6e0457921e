create macro delimited(name, fields) as table from read_csv(getvariable('data') || '/' || name,
  delim = '|', quote = '', escape = '', header = false, auto_detect = false, columns = fields);

create macro tbl(name, fields) as table from delimited(name || '.tbl', fields);

create view lineitem as select * exclude (line_end) from tbl('lineitem', {
  l_orderkey: 'bigint', l_partkey: 'bigint', l_suppkey: 'bigint', l_linenumber: 'int', l_quantity: 'int',
  l_extendedprice: 'decimal(12,2)', l_discount: 'decimal(4,2)', l_tax: 'decimal(4,2)',
  l_returnflag: 'varchar', l_linestatus: 'varchar', l_shipdate: 'date', l_commitdate: 'date', l_receiptdate: 'date',
  l_shipinstruct: 'varchar', l_shipmode: 'varchar', l_comment: 'varchar', line_end: 'varchar'});

create macro orders_in(name) as table select * exclude (line_end) from delimited(name, {
  o_orderkey: 'bigint', o_custkey: 'bigint', o_orderstatus: 'varchar', o_totalprice: 'decimal(12,2)',
  o_orderdate: 'date', o_orderpriority: 'varchar', o_clerk: 'varchar', o_shippriority: 'int', o_comment: 'varchar',
  line_end: 'varchar'});

create view orders as from orders_in('orders.tbl');
