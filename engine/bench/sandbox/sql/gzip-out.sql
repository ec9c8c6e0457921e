select o_orderkey, o_totalprice, o_comment from orders
