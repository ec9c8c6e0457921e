{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {"url": "$DATA/lineitem.tbl"},
      "formats": {"read": {"file": "$AI_DML/lineitem.dml"}}
    },
    "Sum": {
      "type": "rollup",
      "parameters": {
        "key": "{l_partkey}",
        "sorted-input": false,
        "transform": [
          "type temporary_type = record decimal(\"\") n; decimal(\"\".2) price; end;",
          "temp :: initialize(in) = begin temp.n :: 0; temp.price :: 0; end;",
          "temp :: rollup(temp, in) = begin temp.n :: temp.n + 1; temp.price :: temp.price + in.l_extendedprice; end;",
          "out :: finalize(temp, in) = begin out.l_partkey :: in.l_partkey; out.* :: temp.*; end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {
        "write": [
          "record",
          "  decimal(\"|\") l_partkey;",
          "  decimal(\"|\") n;",
          "  decimal(\"\\n\".2) price;",
          "end"
        ]
      }
    }
  },
  "flows": [{"from": "Lineitem.read", "to": "Sum.in"}, {"from": "Sum.out", "to": "Result.write"}]
}
