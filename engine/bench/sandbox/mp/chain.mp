{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Orders": {
      "type": "input-file",
      "parameters": {"url": "$DATA/orders.tbl"},
      "formats": {"read": {"file": "$AI_DML/orders.dml"}}
    },
    "Step 1": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_orderdate :: in.o_orderdate + 1;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 2": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_custkey :: in.o_custkey + in.o_orderkey % 2;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 3": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_clerk :: string_concat(in.o_orderstatus, string_substring(in.o_clerk, 2, 20));",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 4": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_totalprice :: in.o_totalprice + 4;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 5": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_orderdate :: in.o_orderdate + 5;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 6": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_custkey :: in.o_custkey + in.o_orderkey % 6;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 7": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_clerk :: string_concat(in.o_orderstatus, string_substring(in.o_clerk, 2, 20));",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 8": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_totalprice :: in.o_totalprice + 8;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 9": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_orderdate :: in.o_orderdate + 9;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 10": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_custkey :: in.o_custkey + in.o_orderkey % 10;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 11": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_clerk :: string_concat(in.o_orderstatus, string_substring(in.o_clerk, 2, 20));",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 12": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_totalprice :: in.o_totalprice + 12;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 13": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_orderdate :: in.o_orderdate + 13;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 14": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_custkey :: in.o_custkey + in.o_orderkey % 14;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 15": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_clerk :: string_concat(in.o_orderstatus, string_substring(in.o_clerk, 2, 20));",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 16": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_totalprice :: in.o_totalprice + 16;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 17": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_orderdate :: in.o_orderdate + 17;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 18": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_custkey :: in.o_custkey + in.o_orderkey % 18;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 19": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_clerk :: string_concat(in.o_orderstatus, string_substring(in.o_clerk, 2, 20));",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Step 20": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.o_totalprice :: in.o_totalprice + 20;",
          "end;"
        ]
      },
      "formats": {"out": {"file": "$AI_DML/order-fields.dml"}}
    },
    "Result": {"type": "output-file", "parameters": {"url": "$OUT"}}
  },
  "flows": [
    {"from": "Orders.read", "to": "Step 1.in"},
    {"from": "Step 1.out", "to": "Step 2.in"},
    {"from": "Step 2.out", "to": "Step 3.in"},
    {"from": "Step 3.out", "to": "Step 4.in"},
    {"from": "Step 4.out", "to": "Step 5.in"},
    {"from": "Step 5.out", "to": "Step 6.in"},
    {"from": "Step 6.out", "to": "Step 7.in"},
    {"from": "Step 7.out", "to": "Step 8.in"},
    {"from": "Step 8.out", "to": "Step 9.in"},
    {"from": "Step 9.out", "to": "Step 10.in"},
    {"from": "Step 10.out", "to": "Step 11.in"},
    {"from": "Step 11.out", "to": "Step 12.in"},
    {"from": "Step 12.out", "to": "Step 13.in"},
    {"from": "Step 13.out", "to": "Step 14.in"},
    {"from": "Step 14.out", "to": "Step 15.in"},
    {"from": "Step 15.out", "to": "Step 16.in"},
    {"from": "Step 16.out", "to": "Step 17.in"},
    {"from": "Step 17.out", "to": "Step 18.in"},
    {"from": "Step 18.out", "to": "Step 19.in"},
    {"from": "Step 19.out", "to": "Step 20.in"},
    {"from": "Step 20.out", "to": "Result.write"}
  ]
}
