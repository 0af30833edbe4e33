@echo off
rem Finds Python and hands over to run.py, which says what the arguments are.
rem Set PYTHON to choose the interpreter.
setlocal
set interpreter="%~dp0.venv\Scripts\python.exe"
if exist %interpreter% goto run
if defined PYTHON goto chosen
set interpreter=py -3
call :is_recent
if %errorlevel%==0 goto run
set interpreter=python
call :is_recent
if %errorlevel%==0 goto run
goto lacking

:chosen
set interpreter="%PYTHON:"=%"
call :is_recent
if %errorlevel%==0 goto run

:lacking
>&2 echo run: Python 3.11 or later was not found. Install it, or name it in PYTHON.
>&2 echo run:     winget install Python.Python.3.13
set code=2
goto end

:run
%interpreter% -P "%~dp0run.py" %*
set code=%errorlevel%

:end
rem After a double click the console closes with this file, and the message has to be read first.
if %code%==2 if "%~1"=="" timeout /t 120 2>nul
exit /b %code%

:is_recent
%interpreter% -c "import sys; sys.exit(min(sys.version_info[:2], (3, 11)) != (3, 11))" >nul 2>nul
exit /b %errorlevel%
