# Compiles SOURCE with COMMAND, and expects the first error to have the advice that its first line
# gives, and no other error to give advice. Run with -DCOMMAND=... -DSOURCE=... -P.
cmake_minimum_required(VERSION 3.22)

file(STRINGS ${SOURCE} advice LIMIT_COUNT 1)
string(REGEX REPLACE "^// " "" advice "${advice}")
execute_process(COMMAND ${COMMAND} ${SOURCE} ERROR_VARIABLE output)
string(REPLACE ";" "," output "${output}")
string(REGEX MATCH "error: [^\n]*" first "${output}")
string(REGEX MATCHALL "error: [^\n]*bfspath: " ours "${output}")
list(LENGTH ours count)
if(NOT first MATCHES "${advice}" OR count GREATER 1)
  message(FATAL_ERROR "expected '${advice}' first, and alone:\n${output}")
endif()
