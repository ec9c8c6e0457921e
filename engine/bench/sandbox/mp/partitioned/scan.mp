{
  "format": 1,
  "parameters": {
    "DATA": {"description": "Folder of TPC-H .tbl files"},
    "OUT": {"description": "Folder of result files"}
  },
  "components": {
    "Orders": {
      "type": "input-file",
      "parameters": {
        "url": {"paths": ["$DATA/orders/0.tbl", "$DATA/orders/1.tbl", "$DATA/orders/2.tbl", "$DATA/orders/3.tbl"]}
      },
      "formats": {
        "read": {"file": "$AI_DML/orders.dml"}
      }
    },
    "Order": {
      "type": "sort",
      "parameters": {
        "key": "{o_custkey; o_orderdate; o_orderkey}"
      },
      "layout": 4
    },
    "Running": {
      "type": "scan",
      "parameters": {
        "key": "{o_custkey}",
        "transform": "out :: scan(in) = begin out.* :: in.*; out.spent :: sum(in.o_totalprice); end;"
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {
        "url": {"paths": ["$OUT/0.tbl", "$OUT/1.tbl", "$OUT/2.tbl", "$OUT/3.tbl"]}
      },
      "formats": {
        "write": [
          "record",
          "  decimal(\"|\") o_custkey;",
          "  date(\"YYYY-MM-DD\")(\"|\") o_orderdate;",
          "  decimal(\"|\") o_orderkey;",
          "  decimal(\"\\n\".2) spent;",
          "end"
        ]
      }
    },
    "Few": {
      "type": "reformat",
      "formats": {
        "out": [
          "record",
          "  decimal(\"|\") o_orderkey;",
          "  decimal(\"|\") o_custkey;",
          "  decimal(\"|\".2) o_totalprice;",
          "  date(\"YYYY-MM-DD\")(\"|\") o_orderdate;",
          "end"
        ]
      }
    },
    "Again": {
      "type": "input-file",
      "parameters": {
        "url": {"paths": ["$DATA/orders/0.tbl", "$DATA/orders/1.tbl", "$DATA/orders/2.tbl", "$DATA/orders/3.tbl"]}
      },
      "formats": {
        "read": {"file": "$AI_DML/orders.dml"}
      }
    },
    "Some": {
      "type": "sample",
      "parameters": {"sample-size": 1000, "random-seed": 1}
    },
    "Cuts": {
      "type": "find-splitters",
      "parameters": {
        "key": "{o_custkey}",
        "num-partitions": 4
      },
      "layout": "serial"
    },
    "Deal": {
      "type": "partition-by-range",
      "parameters": {
        "key": "{o_custkey}"
      }
    }
  },
  "flows": [
    {"from": "Orders.read", "to": "Few.in"},
    {"from": "Again.read", "to": "Some.in"},
    {"from": "Some.out", "to": "Cuts.in"},
    {"from": "Cuts.out", "to": "Deal.split"},
    {"from": "Few.out", "to": "Deal.in"},
    {"from": "Deal.out", "to": "Order.in"},
    {"from": "Order.out", "to": "Running.in"},
    {"from": "Running.out", "to": "Result.write"}
  ]
}
