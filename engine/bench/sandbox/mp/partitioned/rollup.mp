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
    "Keep": {
      "type": "filter-by-expression",
      "parameters": {"select-expr": "l_shipdate <= (date(\"YYYY-MM-DD\"))\"1998-09-02\""}
    },
    "Sum": {
      "type": "rollup",
      "parameters": {
        "key": "{l_returnflag; l_linestatus}",
        "sorted-input": false,
        "transform": [
          "out :: rollup(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.quantity :: sum(in.l_quantity);",
          "  out.price :: sum(in.l_extendedprice);",
          "  out.net :: sum(in.l_extendedprice * (1 - in.l_discount));",
          "  out.charge :: sum(in.l_extendedprice * (1 - in.l_discount) * (1 + in.l_tax));",
          "  out.n :: count(1);",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  string(\"|\") l_returnflag;",
          "  string(\"|\") l_linestatus;",
          "  decimal(\"|\") quantity;",
          "  decimal(\"|\".2) price;",
          "  decimal(\"|\".4) net;",
          "  decimal(\"|\".6) charge;",
          "  decimal(\"\\n\") n;",
          "end"
        ]
      }
    },
    "Order": {
      "type": "sort",
      "parameters": {
        "key": "{l_returnflag; l_linestatus}"
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT/0.tbl"},
      "formats": {
        "write": [
          "record",
          "  string(\"|\") l_returnflag;",
          "  string(\"|\") l_linestatus;",
          "  decimal(\"|\") quantity;",
          "  decimal(\"|\".2) price;",
          "  decimal(\"|\".4) net;",
          "  decimal(\"|\".6) charge;",
          "  decimal(\"\\n\") n;",
          "end"
        ]
      }
    },
    "All": {"type": "gather", "layout": "serial"},
    "Total": {
      "type": "rollup",
      "parameters": {
        "key": "{l_returnflag; l_linestatus}",
        "sorted-input": false,
        "transform": [
          "out :: rollup(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.quantity :: sum(in.quantity);",
          "  out.price :: sum(in.price);",
          "  out.net :: sum(in.net);",
          "  out.charge :: sum(in.charge);",
          "  out.n :: sum(in.n);",
          "end;"
        ]
      }
    }
  },
  "flows": [
    {"from": "Lineitem.read", "to": "Keep.in"},
    {"from": "Keep.out", "to": "Sum.in"},
    {"from": "Sum.out", "to": "All.in"},
    {"from": "All.out", "to": "Total.in"},
    {"from": "Total.out", "to": "Order.in"},
    {"from": "Order.out", "to": "Result.write"}
  ]
}
