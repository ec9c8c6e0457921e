{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Lineitem": {
      "type": "input-file",
      "parameters": {"url": "$DATA/lineitem.tbl"},
      "formats": {"read": {"file": "$AI_DML/lineitem.dml"}}
    },
    "Make": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.scattered :: in.l_partkey * 7919 + in.l_suppkey;",
          "  out.rising :: in.l_orderkey;",
          "  out.falling :: 1000000000 - in.l_orderkey;",
          "  out.same :: 7;",
          "  out.skewed :: if (in.l_quantity <= 40) 7 else in.l_partkey / in.l_quantity - in.l_partkey / in.l_quantity % 1;",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {"write": {"file": "$AI_DML/keys.dml"}}
    }
  },
  "flows": [{"from": "Lineitem.read", "to": "Make.in"}, {"from": "Make.out", "to": "Result.write"}]
}
