{
  "format": 1,
  "parameters": {
    "DATA": {"description": "Folder of TPC-H .tbl files"},
    "OUT": {"description": "Folder of result files"}
  },
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {
        "url": {"paths": ["$DATA/lineitem/0.tbl", "$DATA/lineitem/1.tbl", "$DATA/lineitem/2.tbl", "$DATA/lineitem/3.tbl"]}
      },
      "formats": {
        "read": {"file": "$AI_DML/lineitem.dml"}
      }
    },
    "Order": {
      "type": "sort",
      "parameters": {
        "key": "{l_shipdate; l_partkey; l_orderkey; l_linenumber}"
      },
      "layout": 4
    },
    "Result": {
      "type": "output-file",
      "parameters": {
        "url": {"paths": ["$OUT/0.tbl", "$OUT/1.tbl", "$OUT/2.tbl", "$OUT/3.tbl"]}
      }
    },
    "Again": {
      "type": "input-file",
      "parameters": {
        "url": {"paths": ["$DATA/lineitem/0.tbl", "$DATA/lineitem/1.tbl", "$DATA/lineitem/2.tbl", "$DATA/lineitem/3.tbl"]}
      },
      "formats": {
        "read": {"file": "$AI_DML/lineitem.dml"}
      }
    },
    "Some": {
      "type": "sample",
      "parameters": {"sample-size": 1000, "random-seed": 1}
    },
    "Cuts": {
      "type": "find-splitters",
      "parameters": {
        "key": "{l_shipdate; l_partkey; l_orderkey; l_linenumber}",
        "num-partitions": 4
      },
      "layout": "serial"
    },
    "Deal": {
      "type": "partition-by-range",
      "parameters": {
        "key": "{l_shipdate; l_partkey; l_orderkey; l_linenumber}"
      }
    }
  },
  "flows": [
    {"from": "Again.read", "to": "Some.in"},
    {"from": "Some.out", "to": "Cuts.in"},
    {"from": "Cuts.out", "to": "Deal.split"},
    {"from": "Lineitem.read", "to": "Deal.in"},
    {"from": "Deal.out", "to": "Order.in"},
    {"from": "Order.out", "to": "Result.write"}
  ]
}
