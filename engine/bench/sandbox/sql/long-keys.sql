select page, sum(seconds) from tbl('visits', {page: 'varchar', seconds: 'int'}) group by all
