select k, upper(note), substring(note, 3, 8), length(note) from tbl('notes', {k: 'bigint', note: 'varchar'})
