from tbl('visits', {page: 'varchar', seconds: 'int'}) order by page, seconds
