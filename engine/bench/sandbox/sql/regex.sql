select o_orderkey, regexp_extract(o_clerk, '[1-9][0-9]*'), regexp_replace(o_comment, '[aeiou]+', '_', 'g')
from orders where regexp_matches(o_comment, '(special|final|pending) +[a-z]+s')
