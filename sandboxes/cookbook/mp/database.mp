{
  "format": 1,
  "components": {
    "Add name": {
      "type": "join-with-db",
      "parameters": {
        "config-file": "$AI_DB/library.dbc",
        "select-sql": "select name from reader where reader = :reader",
        "transform": [
          "type query_result_type = record string(\"\") name; end;",
          "",
          "out :: join_with_db(in, row) =",
          "begin",
          "  out.name :: row.name;",
          "  out.loans :: in.loans;",
          "end;"
        ]
      },
      "formats": {
        "out": [
          "record",
          "  string(\"|\") name;",
          "  decimal(\"\\n\") loans;",
          "end"
        ]
      }
    },
    "Busiest": {
      "type": "input-table",
      "phase": 2,
      "parameters": {
        "config-file": "$AI_DB/library.dbc",
        "select": "select reader, count(*) as loans from loan group by reader order by loans desc, reader limit 3"
      },
      "formats": {
        "read": [
          "record",
          "  string(\"|\") reader;",
          "  decimal(\"\\n\") loans;",
          "end"
        ]
      }
    },
    "Load loans": {
      "type": "output-table",
      "parameters": {
        "config-file": "$AI_DB/library.dbc",
        "table": "loan"
      }
    },
    "Loans": {
      "type": "input-file",
      "phase": 1,
      "parameters": {"url": "$AI_SERIAL/loans.dat"},
      "formats": {"read": {"file": "$AI_DML/loan.dml"}}
    },
    "Make tables": {
      "type": "run-sql",
      "parameters": {
        "config-file": "$AI_DB/library.dbc",
        "sql": [
          "drop table if exists loan;",
          "drop table if exists reader;",
          "create table loan (id integer primary key, branch text, reader text, subjects text, days integer);",
          "create table reader (reader text primary key, name text);"
        ]
      }
    },
    "Readers": {
      "type": "input-file",
      "phase": 1,
      "parameters": {"url": "$AI_SERIAL/readers.dat"},
      "formats": {"read": {"file": "$AI_DML/reader.dml"}}
    },
    "Top three": {
      "type": "output-file",
      "parameters": {"url": "$AI_SERIAL/out/top_three.dat"}
    },
    "Update or add": {
      "type": "update-table",
      "parameters": {
        "config-file": "$AI_DB/library.dbc",
        "insert-sql": "insert into reader values (:reader, :name)",
        "update-sql": "update reader set name = :name where reader = :reader"
      }
    }
  },
  "flows": [
    {"from": "Loans.read", "to": "Load loans.write"},
    {"from": "Readers.read", "to": "Update or add.in"},
    {"from": "Busiest.read", "to": "Add name.in"},
    {"from": "Add name.out", "to": "Top three.write"}
  ],
  "notes": [
    {
      "x": 32,
      "y": 24,
      "width": 768,
      "height": 72,
      "text": [
        "Phases put database work in order, and all of it commits together when the job ends. The database is a SQLite file, named in db/library.dbc.",
        "A test never connects: test/database.test gives the rows of Busiest and Add name, and looks at what reaches them."
      ]
    }
  ],
  "canvas": {
    "Add name": {"x": 266, "y": 400},
    "Busiest": {"x": 32, "y": 400},
    "Load loans": {"x": 500, "y": 160},
    "Loans": {"x": 292, "y": 160},
    "Make tables": {"x": 32, "y": 200},
    "Readers": {"x": 292, "y": 248},
    "Top three": {"x": 500, "y": 400},
    "Update or add": {"x": 500, "y": 248}
  }
}
