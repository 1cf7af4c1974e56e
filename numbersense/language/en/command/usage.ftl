### What "numbersense --help" prints. Commands, flags and their values, such as "letter", are not translated.

about = A number-sense tutor for children of 5 to 8. With no command, it opens the app.
commands = commands

## Each stands for something to type, and has no spaces.

any-command = COMMAND
any-name = NAME
any-choice = N=CHOICE
any-class = CLASS
any-address = ADDRESS
any-folder = DIR
any-date = YYYY-MM-DD

## Commands

lab = copy the lessons to your folder, and open them in JupyterLab
site = write the app as static files, for any web host
report = a child's or a class's progress
roster = class lists
roster-import = add the children in a text file or a spreadsheet
roster-list = the children in a class
export = a child's, a class's or everyone's answers, as .csv or .xlsx
one-child = only this child's answers
one-class = only this class's answers
import = merge an export; no answer is added twice
backup = copy all the records to a file
restore = replace the records with a backup
print = worksheets, boards, templates and reports, as PDF

## Flags and arguments

share = also serve this class to tablets, or with no class the family
share-on = the address of this computer that tablets use, with a port if you need one: 192.168.1.20:8600
no-browser = only print the address
folder = where your lessons are kept
pyodide = a folder that holds Pyodide, in place of fetching it with npm
dates = for dates such as 03/04/2026
preview = show who would get what, and add nothing
pdf = the PDF to write
whose = a class for a tick sheet or a term; a child or a class for a report, a worksheet, a booklet, a pocket card or a kit
skill = one skill for everybody's worksheet: { $skills }
paper = a4 (the default) or letter
language = the language, such as es for Spanish
own-language = your language from now on, such as es for Spanish
