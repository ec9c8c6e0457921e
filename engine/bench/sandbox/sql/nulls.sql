select k, coalesce(quantity, 1), price * quantity, discount, shipped, coalesce(mode, 'UNKNOWN'), if(shipped is null, null, note)
from tbl('gaps', {k: 'bigint', quantity: 'int', price: 'decimal(12,2)', discount: 'decimal(4,2)', shipped: 'date', mode: 'varchar', note: 'varchar'})
