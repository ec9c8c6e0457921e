from (select o_orderkey, unnest(string_split(o_comment, ' ')) word from orders) where word <> ''
