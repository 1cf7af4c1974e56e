### The command that records the built-in voices.

about = Records the phrases that have no clip yet, and removes the clips that nothing says.
languages = their tags; without any, every language that has a voice.toml
all = record every phrase again, as after a change of speaker or speed
speakers = a folder of Kokoro's speakers, such as af_heart.bin, in place of those on the model hub
no-settings = No language { $given } has a voice.toml.
not-installed = Recording needs { $name }. Install it with: pip install -e ".[voice]"
no-model = The model, or its speaker { $speaker }, could not be fetched ({ $cause }). Check the connection and the speaker's name, or give --speakers a folder that has it.
so-far = { $language }: { $done } of { $all }
done = { $language }: { $made } recorded, { $removed } removed
