{
  "format": 1,
  "parameters": {"DATA": {"description": "Folder of input files"}, "OUT": {"description": "Result file"}},
  "components": {
    "Wide": {
      "type": "input-file",
      "parameters": {"url": "$DATA/wide.tbl"},
      "formats": {"read": {"file": "$AI_DML/wide.dml"}}
    },
    "Change": {
      "type": "reformat",
      "parameters": {
        "transform": [
          "out :: reformat(in) =",
          "begin",
          "  out.* :: in.*;",
          "  out.f0 :: in.f0 + 1;",
          "  out.f10 :: in.f10 + 1;",
          "  out.f20 :: in.f20 + 1;",
          "  out.f30 :: in.f30 + 1;",
          "  out.f40 :: in.f40 + 1;",
          "  out.f50 :: in.f50 + 1;",
          "  out.f60 :: in.f60 + 1;",
          "  out.f70 :: in.f70 + 1;",
          "  out.f80 :: in.f80 + 1;",
          "  out.f90 :: in.f90 + 1;",
          "  out.f100 :: in.f100 + 1;",
          "  out.f110 :: in.f110 + 1;",
          "  out.f120 :: in.f120 + 1;",
          "  out.f130 :: in.f130 + 1;",
          "  out.f140 :: in.f140 + 1;",
          "  out.f150 :: in.f150 + 1;",
          "  out.f160 :: in.f160 + 1;",
          "  out.f170 :: in.f170 + 1;",
          "  out.f180 :: in.f180 + 1;",
          "  out.f190 :: in.f190 + 1;",
          "end;"
        ]
      }
    },
    "Result": {
      "type": "output-file",
      "parameters": {"url": "$OUT"},
      "formats": {"write": {"file": "$AI_DML/wide.dml"}}
    }
  },
  "flows": [{"from": "Wide.read", "to": "Change.in"}, {"from": "Change.out", "to": "Result.write"}]
}
