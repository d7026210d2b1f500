#!/bin/sh
# Saves article.md as people's programs would. The results are committed, so the tests need none of these.
# Debian: pandoc libreoffice-writer hyphen-en-us texlive-latex-base chromium qpdf poppler-utils
set -eu
cd "$(dirname "$0")"
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
office() { soffice "-env:UserInstallation=file://$work/profile" --headless --convert-to "$@" --outdir "$work" >/dev/null; }

# Plain text has no way to mark code, tables, notes and references, so its copy goes without them.
sed -e '/^```/,/^```/d; /^|/d; s/\[^hours\]//; /^## References/,$d' article.md | pandoc -t plain -s -o pandoc.txt
pandoc article.md -o pandoc.docx
pandoc article.md -s --toc --no-highlight -o pandoc.html \
	-V include-before='<nav><a href="/">Home</a> <a href="/shop">Visit our shop for flour, books and gifts.</a></nav>' \
	-V include-after='<footer><p>All rights are reserved. This site uses cookies to count its visitors.</p></footer>'

# LibreOffice, with a running head, page numbers and hyphenation.
pandoc article.md -o "$work/article.odt"
office fodt "$work/article.odt"
perl -0pe 's/fo:hyphenate="false"/fo:hyphenate="true"/g;
	s|<style:header-style/>|<style:header-style><style:header-footer-properties fo:margin-bottom="0.2in"/></style:header-style>|;
	s|(<style:master-page [^>]*[^/]>)|$1<style:header><text:p text:style-name="Footer">Saltern Creek Trust, annual report</text:p></style:header>|' \
	"$work/article.fodt" >"$work/writer.fodt"
perl -0pe 's|(<style:page-layout-properties [^>]*[^/]>)|$1<style:columns fo:column-count="2" fo:column-gap="0.25in"/>|g' \
	"$work/writer.fodt" >"$work/writer-columns.fodt"
office docx "$work/writer.fodt"
office html "$work/writer.fodt"
office pdf "$work/writer.fodt" "$work/writer-columns.fodt"
cp "$work/writer.html" "$work/writer.docx" "$work/writer.pdf" "$work/writer-columns.pdf" .

# LaTeX: justified columns one em apart, ligatures, and no spaces in the file.
{
	printf '%s\n' '\documentclass[twocolumn,11pt]{article}\pagestyle{myheadings}\markright{Saltern Creek Papers}' \
		'\def\tightlist{}\def\hypertarget#1#2{#2}\let\toprule\relax\let\midrule\relax\let\bottomrule\relax\let\endhead\relax' \
		'\newenvironment{longtable}[2][]{\begin{table}[t]\caption{Milling time by tide.}\begin{tabular}{p{5em}p{5em}l}}{\end{tabular}\end{table}}' \
		'\title{Keeping a Tide Mill Turning}\author{Saltern Creek Trust}\date{}\begin{document}\maketitle'
	pandoc article.md -t latex --no-highlight --shift-heading-level-by=-1 | sed 's/rule()/rule/; s/^power = density \* /power = /'
	printf '%s\n' '\end{document}'
} >"$work/latex-columns.tex"
(cd "$work" && pdflatex -interaction=batchmode latex-columns.tex >/dev/null)
cp "$work/latex-columns.pdf" .

# A browser's print, with its own heads and feet.
pandoc article.md -s --no-highlight -o "$work/print.html"
[ "$(id -u)" = 0 ] && sandbox=--no-sandbox
chromium --headless ${sandbox:-} --disable-background-networking --disable-component-update --user-data-dir="$work/browser" \
	--print-to-pdf=chromium.pdf "$work/print.html" 2>/dev/null

# Files that cannot be read.
echo 'The key is under the third flowerpot.' >"$work/note.txt"
office pdf "$work/note.txt"
qpdf --encrypt secret secret 256 -- "$work/note.pdf" locked.pdf
qpdf --encrypt '' secret 256 --print=none -- "$work/note.pdf" restricted.pdf
pdftoppm -png -mono -r 30 -singlefile "$work/note.pdf" "$work/scanned"
echo "![]($work/scanned.png)" | pandoc -o "$work/scanned.odt"
office pdf "$work/scanned.odt"
cp "$work/scanned.pdf" .
