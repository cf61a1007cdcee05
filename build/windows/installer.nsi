; A per-user installer. scripts/package.py defines VERSION, FOLDER, ICON and OUTPUT.
!ifdef AMD64
  Target amd64-unicode
!else
  Unicode true
!endif
!include LogicLib.nsh
!define NEW "$INSTDIR\paws-and-masks-new"
!define OLD "$INSTDIR\paws-and-masks-old"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\paws-and-masks"
!define SHORTCUT "$SMPROGRAMS\Paws & Masks.lnk"

Name "Paws & Masks" "Paws && Masks"
OutFile "${OUTPUT}"
Icon "${ICON}"
UninstallIcon "${ICON}"
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
; Saves are in $LOCALAPPDATA\paws-and-masks, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\paws-and-masks"

Page directory
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

!macro WaitIfOpen PROGRAM
  ${If} ${FileExists} "$INSTDIR\${PROGRAM}"
    ; Windows lets nobody write to a program that is running.
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    StrCmp $0 "" ask
    FileClose $0
  ${EndIf}
!macroend

; Renames the installed libraries, which works for all of them or for none.
!macro PutAside
  RMDir /r "${OLD}"
  try:
    !insertmacro WaitIfOpen paws-and-masks.exe
    !insertmacro WaitIfOpen paws-and-masks-console.exe
    IfFileExists "$INSTDIR\_internal" 0 done
    ClearErrors
    Rename "$INSTDIR\_internal" "${OLD}"
    IfErrors ask done
  ask:
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION \
      "Paws & Masks is still open. Please close it, and then choose Retry." \
      /SD IDCANCEL IDRETRY try
    Abort "Paws & Masks is still open, so nothing was changed."
  done:
!macroend

Function .onInstFailed
  SetOutPath "$INSTDIR"
  RMDir /r "${NEW}"
FunctionEnd

Section
  ; The installed version stays as it is until all of the new one is on the disk.
  RMDir /r "${NEW}"
  SetOutPath "${NEW}"
  ClearErrors
  File /r "${FOLDER}\*"
  SetOutPath "$INSTDIR"
  ${If} ${Errors}
    Abort "The game could not be written, so nothing was changed."
  ${EndIf}
  ${If} ${FileExists} "$INSTDIR\paws-and-masks.exe"
    !insertmacro PutAside
  ${EndIf}
  ClearErrors
  Rename "${NEW}\_internal" "$INSTDIR\_internal"
  ${If} ${Errors}
    ; A virus scanner may still hold one of the new files, or an install may have been cut short.
    CopyFiles /SILENT "${NEW}\_internal" "$INSTDIR"
  ${EndIf}
  CopyFiles /SILENT "${NEW}\*.exe" "$INSTDIR"
  RMDir /r "${NEW}"
  RMDir /r "${OLD}"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\paws-and-masks.exe"
  WriteRegStr HKCU "${KEY}" DisplayName "Paws & Masks"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\paws-and-masks.exe"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  ; Only our own files, in case the player chose a folder that holds others.
  !insertmacro PutAside
  RMDir /r "${OLD}"
  Delete "$INSTDIR\paws-and-masks.exe"
  Delete "$INSTDIR\paws-and-masks-console.exe"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
