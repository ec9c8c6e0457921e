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
          "  out.kind :: in.l_returnflag;",
          "  out.line.* :: in.*;",
          "  out.refund :: [record received in.l_receiptdate reason in.l_shipinstruct];",
          "  out.delivery :: [record shipped in.l_shipdate mode in.l_shipmode instruction in.l_shipinstruct];",
          "  out.count :: 1 + in.l_linenumber % 3;",
          "  out.amounts :: make_constant_vector(1 + in.l_linenumber % 3, in.l_extendedprice);",
          "  out.l_comment :: in.l_comment;",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {"write": {"file": "$AI_DML/nested.dml"}}
    }
  },
  "flows": [{"from": "Lineitem.read", "to": "Make.in"}, {"from": "Make.out", "to": "Result.write"}]
}
