# Usage: complete.zsh FOLDER_WITH_COMPLETIONS LINE. Types the line and a tab, and prints what it became.
zmodload zsh/zpty
zpty shell zsh -fi
zpty -w shell "fpath=($1 \$fpath); autoload -U compinit; compinit -uD; bindkey -e
show() { print -r -- \"<\"\"<\${BUFFER%[ ,]}>\"\">\" }; zle -N show; bindkey '^T' show; print RE''ADY"
zpty -r shell output '*READY*'
zpty -wn shell "$2"$'\t\C-T'
zpty -r shell output '*>>*'
output=${output##*<<}
print -r -- "${output%%>>*}"
zpty -d shell
