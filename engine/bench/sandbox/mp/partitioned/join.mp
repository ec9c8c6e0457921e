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
    "Orders": {
      "type": "input-file",
      "parameters": {
        "url": {"paths": ["$DATA/orders/0.tbl", "$DATA/orders/1.tbl", "$DATA/orders/2.tbl", "$DATA/orders/3.tbl"]}
      },
      "formats": {
        "read": {"file": "$AI_DML/orders.dml"}
      }
    },
    "Match": {
      "type": "join",
      "parameters": {
        "key": "{l_orderkey}",
        "override-key1": "{o_orderkey}",
        "sorted-input": false,
        "transform": "out :: join(in0, in1) = begin out.* :: in0.*; out.* :: in1.*; end;"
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
          "  decimal(\"|\") l_orderkey;",
          "  decimal(\"|\") l_linenumber;",
          "  decimal(\"|\") o_custkey;",
          "  date(\"YYYY-MM-DD\")(\"|\") o_orderdate;",
          "  string(\"|\") o_orderpriority;",
          "  decimal(\"\\n\".2) l_extendedprice;",
          "end"
        ]
      }
    },
    "Few of lineitem": {
      "type": "reformat",
      "formats": {
        "out": [
          "record",
          "  decimal(\"|\") l_orderkey;",
          "  decimal(\"|\") l_linenumber;",
          "  decimal(\"|\".2) l_extendedprice;",
          "end"
        ]
      }
    },
    "Few of orders": {
      "type": "reformat",
      "formats": {
        "out": [
          "record",
          "  decimal(\"|\") o_orderkey;",
          "  decimal(\"|\") o_custkey;",
          "  date(\"YYYY-MM-DD\")(\"|\") o_orderdate;",
          "  string(\"|\") o_orderpriority;",
          "end"
        ]
      }
    },
    "Deal lineitem": {
      "type": "partition-by-key",
      "parameters": {
        "key": "{l_orderkey}"
      }
    },
    "Deal orders": {
      "type": "partition-by-key",
      "parameters": {
        "key": "{o_orderkey}"
      }
    }
  },
  "flows": [
    {"from": "Lineitem.read", "to": "Few of lineitem.in"},
    {"from": "Few of lineitem.out", "to": "Deal lineitem.in"},
    {"from": "Deal lineitem.out", "to": "Match.in0"},
    {"from": "Orders.read", "to": "Few of orders.in"},
    {"from": "Few of orders.out", "to": "Deal orders.in"},
    {"from": "Deal orders.out", "to": "Match.in1"},
    {"from": "Match.out", "to": "Result.write"}
  ]
}
