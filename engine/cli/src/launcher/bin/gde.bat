@echo off
rem Runs an installed Headwater. JAVA_HOME picks the Java; GDE_JAVA_OPTIONS adds options to it.
setlocal DisableDelayedExpansion
for %%I in ("%~dp0..") do set "GDE_ROOT=%%~fI"
set "GDE_JAVA=java"
if defined JAVA_HOME set "GDE_JAVA=%JAVA_HOME%\bin\java"
if "%~1"=="" goto window
if "%~1"=="open" goto window

"%GDE_JAVA%" "@%GDE_ROOT%\lib\java.options" "@%GDE_ROOT%\lib\engine.options" -cp "%GDE_ROOT%\lib\*" %GDE_JAVA_OPTIONS% "-Dheadwater.engine=%GDE_ROOT%" headwater.cli.Main %*
exit /b %ERRORLEVEL%

:window
if not exist "%GDE_ROOT%\window\" (
    echo gde: this copy of Headwater has no workbench; 'gde help' lists its commands 1>&2
    exit /b 2
)
"%GDE_JAVA%" "@%GDE_ROOT%\lib\java.options" "@%GDE_ROOT%\lib\window.options" -cp "%GDE_ROOT%\lib\*;%GDE_ROOT%\window\*" "-Dheadwater.home=%GDE_ROOT%" "-Dheadwater.launcher=%~f0" %GDE_JAVA_OPTIONS% headwater.app.Launcher %2
exit /b %ERRORLEVEL%
