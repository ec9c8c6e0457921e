select o_orderkey, o_totalprice, o_comment from orders_in('orders.tbl.gz')
