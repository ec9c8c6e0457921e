{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {"url": "$DATA/lineitem.tbl"},
      "formats": {"read": {"file": "$AI_DML/lineitem.dml"}}
    },
    "Running": {
      "type": "scan",
      "parameters": {
        "key": "{l_orderkey}",
        "transform": [
          "type temporary_type = record decimal(\"\".2) price; end;",
          "temp :: initialize(in) = begin temp.price :: 0; end;",
          "temp :: scan(temp, in) = begin temp.price :: temp.price + in.l_extendedprice; end;",
          "out :: finalize(temp, in) = begin out.price :: temp.price; out.* :: in.*; end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {
        "write": [
          "record",
          "  decimal(\"|\") l_orderkey;",
          "  decimal(\"|\") l_linenumber;",
          "  decimal(\"\\n\".2) price;",
          "end"
        ]
      }
    }
  },
  "flows": [{"from": "Lineitem.read", "to": "Running.in"}, {"from": "Running.out", "to": "Result.write"}]
}
