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
          "  out.note :: \"Ref \" + (if (in.l_tax < 0.02) \"\\\"\" + in.l_shipinstruct + \"\\\"\" else in.l_returnflag) + \", \" + in.l_comment;",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "write-csv",
      "parameters": {"url": "$OUT"},
      "formats": {"write": {"file": "$AI_DML/sales.dml"}}
    }
  },
  "flows": [{"from": "Lineitem.read", "to": "Make.in"}, {"from": "Make.out", "to": "Result.write"}]
}
