@echo off
rem Runs Dikte. JAVA_HOME picks the JVM; DIKTE_JAVA_OPTS adds options to it, such as -Xmx8g.
rem The arguments are expanded once, outside any block and without "call" or delayed expansion,
rem so that a quoted one stays text.
setlocal EnableExtensions DisableDelayedExpansion
set "dikte_root=%~dp0"
set "dikte_command=-%~1"
set "dikte_command=%dikte_command:"=%"

rem Never run a java.exe or chcp.com that lies among the user's files.
set "NoDefaultCurrentDirectoryInExePath=1"
set "dikte_chcp=%SystemRoot%\System32\chcp.com"
set "dikte_java="
for %%j in (java.exe) do set "dikte_java=%%~$PATH:j"
if defined JAVA_HOME set "dikte_java=%JAVA_HOME%\bin\java.exe"
if exist "%dikte_java%" goto found
echo dikte: there is no java.exe; install Java 17 or later, or set JAVA_HOME to it>&2
exit /b 1

:found
for /f "usebackq eol=# tokens=1,*" %%a in ("%dikte_root%config\memory.options") do (
  if "%%a"=="other" set "dikte_options=%%b"
  if "-%%a"=="%dikte_command%" set "dikte_options=%%b"
)

rem Results are UTF-8, which the console must be told for as long as Dikte runs.
set "dikte_page="
for /f "tokens=2 delims=:." %%p in ('%dikte_chcp% ^<nul') do set "dikte_page=%%p"
if defined dikte_page "%dikte_chcp%" 65001 <nul >nul

"%dikte_java%" "@%dikte_root%config\jvm.options" "-Ddikte.models=%dikte_root%models" %dikte_options% %DIKTE_JAVA_OPTS% -jar "%dikte_root%dikte.jar" %*
set "dikte_status=%ERRORLEVEL%"

if defined dikte_page "%dikte_chcp%" %dikte_page% <nul >nul
exit /b %dikte_status%
