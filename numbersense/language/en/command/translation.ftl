### About the folder in NUMBERSENSE_LANGUAGE_FOLDER. These are always shown in English.

no-files = There are no .ftl files in { $folder }. Check the path in NUMBERSENSE_LANGUAGE_FOLDER.
not-a-tag = "{ $name }" is not a language's tag. Name the folder with one, such as es or pt-BR.
not-utf-8 = { $file } is not saved as UTF-8. Save it again in that encoding.
unknown-file = { $file }: English has no file of that name, so it is not used.
unreadable = { $file }, line { $line }: this message cannot be read. Check its = and its brackets.
unknown-message = { $file }, line { $line }: English has no message "{ $id }", so it is not used.
unknown-value = { $file }, line { $line }: the English message has no ${ $name }. Check its spelling.
