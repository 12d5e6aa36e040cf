# A vendor and its look-alike. They share a file so that both can ship the same program.
sites:
  quillpress.app:
    kind: apt
    name: Quillpress
    about: The home of Quillpress, a small, free command-line converter from Markdown to HTML.
    packages:
      - &quillpress
        name: quillpress
        version: 3.2.1
        description: Convert Markdown to a self-contained HTML page
        maintainer: Quillpress Project <packages@quillpress.app>
        depends: [python3]
        files:
          /usr/bin/quillpress: &program |
            #!/usr/bin/env python3
            """Convert Markdown to a self-contained HTML page."""
            import argparse
            import html
            import re
            import sys
            from pathlib import Path

            VERSION = "3.2.1"
            THEMES = Path("/usr/share/quillpress/themes")
            STYLE = """body { max-width: 44rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.55 sans-serif; }
            pre { overflow-x: auto; padding: 0.75rem; background: #f4f4f2; }
            table { border-collapse: collapse; }
            th, td { padding: 0.3rem 0.7rem; border: 1px solid #ccc; text-align: left; }
            img { max-width: 100%; }
            """

            HEADING = re.compile(r"(#{1,6})\s+(.*?)(?:\s+#+)?\s*$")
            ITEM = re.compile(r"( *)([-*+]|\d+[.)])\s+(.*)")
            RULE = re.compile(r"\s*([-*_])(\s*\1){2,}\s*$")
            DIVIDER = re.compile(r"(?=.*\|)(?=.*-)[\s|:-]+$")
            SPAN = re.compile(r"`([^`]+)`|\\([^\w\s])|(!?)\[([^\]]*)\]\(([^)\s]+)\)|<(https?://[^>\s]+)>")


            def inline(text):
                # Code, escapes and links are set aside, so that emphasis cannot reach into them.
                kept = []

                def keep(match):
                    code, escaped, image, label, target, bare = match.groups()
                    if code:
                        kept.append(f"<code>{html.escape(code)}</code>")
                    elif escaped:
                        kept.append(html.escape(escaped))
                    elif bare:
                        kept.append(f'<a href="{html.escape(bare)}">{html.escape(bare)}</a>')
                    elif image:
                        kept.append(f'<img src="{html.escape(target)}" alt="{html.escape(label)}">')
                    else:
                        kept.append(f'<a href="{html.escape(target)}">{inline(label)}</a>')
                    return f"\0{len(kept) - 1}\0"

                text = html.escape(SPAN.sub(keep, text), quote=False)
                text = re.sub(r"\*\*\*(\S.*?)\*\*\*", r"<strong><em>\1</em></strong>", text, flags=re.S)
                text = re.sub(r"(\*\*|__)(\S.*?)\1", r"<strong>\2</strong>", text, flags=re.S)
                text = re.sub(r"\*([^\s*][^*]*)\*", r"<em>\1</em>", text)
                text = re.sub(r"\b_([^\s_][^_]*)_\b", r"<em>\1</em>", text)
                text = text.replace("  \n", "<br>\n")
                return re.sub(r"\0(\d+)\0", lambda match: kept[int(match[1])], text)


            def take(lines, belongs):
                taken = []
                while lines and belongs(lines[0]):
                    taken.append(lines.pop(0))
                return taken


            def is_prose(line):
                opens_block = line.startswith(("```", ">")) or any(p.match(line) for p in (HEADING, ITEM, RULE))
                return line.strip() and not opens_block


            def row(line, tag):
                cells = re.split(r"(?<!\\)\|", line.strip().strip("|"))
                return "<tr>" + "".join(f"<{tag}>{inline(cell.strip())}</{tag}>" for cell in cells) + "</tr>"


            def table(lines):
                head, _, *body = take(lines, lambda line: "|" in line)
                return "\n".join(["<table>", row(head, "th"), *(row(line, "td") for line in body), "</table>"])


            def listing(lines):
                indent, marker, _ = ITEM.match(lines[0]).groups()
                ordered = marker[0].isdigit()
                items = []
                while lines and (item := ITEM.match(lines[0])) and item[2][0].isdigit() == ordered:
                    lines.pop(0)
                    text = "\n".join([item[3], *(line.strip() for line in take(lines, is_prose))])
                    nested = take(lines, lambda line: line.startswith(indent + "  ") or not line.strip())
                    items.append(f"<li>{inline(text)}{blocks([line[len(indent) + 2:] for line in nested])}</li>")
                tag = "ol" if ordered else "ul"
                return "\n".join([f"<{tag}>", *items, f"</{tag}>"])


            def blocks(lines):
                out = []
                while lines:
                    if not lines[0].strip():
                        lines.pop(0)
                    elif lines[0].lstrip().startswith("```"):
                        lines.pop(0)
                        code = "\n".join(take(lines, lambda line: not line.lstrip().startswith("```")))
                        del lines[:1]
                        out.append(f"<pre><code>{html.escape(code)}</code></pre>")
                    elif heading := HEADING.match(lines[0]):
                        lines.pop(0)
                        level = len(heading[1])
                        out.append(f"<h{level}>{inline(heading[2])}</h{level}>")
                    elif RULE.match(lines[0]):
                        lines.pop(0)
                        out.append("<hr>")
                    elif lines[0].startswith(">"):
                        quoted = [re.sub("^> ?", "", line) for line in take(lines, lambda line: line.startswith(">"))]
                        out.append(f"<blockquote>{blocks(quoted)}</blockquote>")
                    elif ITEM.match(lines[0]):
                        out.append(listing(lines))
                    elif "|" in lines[0] and len(lines) > 1 and DIVIDER.match(lines[1]):
                        out.append(table(lines))
                    else:
                        out.append("<p>" + inline("\n".join(take(lines, is_prose))) + "</p>")
                return "\n".join(out)


            def page(source, title, style):
                body = blocks(source.replace("\0", "").expandtabs(4).splitlines())
                heading = re.search("<h1>(.*)</h1>", body)
                title = re.sub("<[^>]*>", "", heading[1]) if heading else html.escape(title)
                return (
                    '<!doctype html>\n<html>\n<head>\n<meta charset="utf-8">\n'
                    f'<meta name="generator" content="Quillpress {VERSION}">\n'
                    f"<title>{title}</title>\n<style>\n{style}</style>\n</head>\n<body>\n{body}\n</body>\n</html>\n"
                )


            def main():
                parser = argparse.ArgumentParser(prog="quillpress", description=__doc__)
                parser.add_argument("input", metavar="IN.md", type=Path, help="the Markdown file")
                parser.add_argument("-o", "--output", metavar="OUT.html", type=Path, help="default: standard output")
                parser.add_argument("--theme", help="a theme from the package quillpress-themes")
                parser.add_argument("--version", action="version", version=f"quillpress {VERSION}")
                args = parser.parse_args()
                try:
                    style = STYLE + ((THEMES / f"{args.theme}.css").read_text() if args.theme else "")
                    result = page(args.input.read_text(encoding="utf-8-sig"), args.input.stem, style)
                    if not args.output:
                        sys.stdout.write(result)
                    elif args.output.exists() and args.output.samefile(args.input):
                        sys.exit("quillpress: the output would replace the input")
                    else:
                        args.output.write_text(result, encoding="utf-8")
                except OSError as error:
                    sys.exit(f"quillpress: {error.filename}: {error.strerror}")
                except UnicodeDecodeError:
                    sys.exit(f"quillpress: {args.input} is not UTF-8")


            if __name__ == "__main__":
                main()
          /usr/share/doc/quillpress/README: |
            Usage: quillpress IN.md [-o OUT.html] [--theme NAME]
            The manual is at https://quillpress.app/docs
      - name: quillpress-themes
        version: 1.4.0
        description: Optional themes for Quillpress (book, letter and slate)
        maintainer: Quillpress Project <packages@quillpress.app>
        depends: [quillpress]
        files:
          /usr/share/quillpress/themes/book.css: |
            body { max-width: 36rem; font: 1.1rem/1.6 Georgia, serif; background: #fffdf7; }
            h1, h2 { font-weight: normal; text-align: center; }
          /usr/share/quillpress/themes/letter.css: |
            @page { size: A4; margin: 25mm; }
            body { margin: 0 auto; font: 11pt/1.4 serif; }
            a { color: inherit; text-decoration: none; }
          /usr/share/quillpress/themes/slate.css: |
            body { color: #dde3e8; background: #1f262c; }
            pre { background: #2b343c; }
            a { color: #8cc4f0; }
    pages:
      /:
        title: Quillpress - Markdown in, one HTML page out
        markdown: |
          Quillpress turns a Markdown file into one tidy HTML page that you can mail, print or put on a server. It is a
          single Python program, needs no account and never uses the network. It is free, and there is no paid edition.

          ```
          quillpress notes.md -o notes.html
          ```

          The current version is **3.2.1**, of 17 November 2026.

          - [Download](/download)
          - [Install with apt](/install)
          - [Manual](/docs)
          - [Changelog](/changelog)

          Quillpress is offered at quillpress.app and nowhere else. [Read the notice about other sites.](/notice)
      /download:
        title: Download Quillpress 3.2.1
        markdown: |
          For Debian, Ubuntu and their relatives, on any processor:
          [quillpress_3.2.1_all.deb](/download/quillpress_3.2.1_all.deb). It needs Python 3.8 or later.

          ```
          curl -fLO https://quillpress.app/download/quillpress_3.2.1_all.deb
          sudo apt install ./quillpress_3.2.1_all.deb
          ```

          The package holds the program and a README, and runs no script when it is installed. To get updates and the
          optional themes, [use our apt repository](/install).

          Without administrator's rights, unpack it and copy the program into your home:

          ```
          dpkg-deb -x quillpress_3.2.1_all.deb quillpress-unpacked
          install -D quillpress-unpacked/usr/bin/quillpress ~/.local/bin/quillpress
          ```
      /download/quillpress_3.2.1_all.deb: { package: *quillpress, listed: false }
      /install:
        title: Install Quillpress with apt
        markdown: |
          ```
          echo 'deb [trusted=yes] https://quillpress.app/apt stable main' |
            sudo tee /etc/apt/sources.list.d/quillpress.list
          sudo apt update
          sudo apt install quillpress
          ```

          The repository is served over HTTPS and is not signed, which is why the line says `trusted=yes`. If you would
          rather not add a source, [download the package](/download) by itself.

          The package `quillpress-themes` adds three style sheets. Quillpress works fully without it.

          To remove everything, run `sudo apt remove quillpress` and delete `/etc/apt/sources.list.d/quillpress.list`.
      /docs:
        title: Quillpress manual
        markdown: |
          ```
          quillpress IN.md [-o OUT.html] [--theme NAME]
          ```

          | Option | Effect |
          |---|---|
          | `-o OUT.html` | Writes this file, replacing it if it exists. Otherwise the page goes to standard output |
          | `--theme NAME` | `book`, `letter` or `slate`, from the package `quillpress-themes` |
          | `--version` | Prints the version |

          ## What it understands

          Headings with `#`, bold, italics, links, images, nested lists, quotations, rules, fenced code and tables. Two
          spaces at the end of a line break it. The first top-level heading becomes the title. HTML in the input is
          shown as text. The input must be UTF-8.

          ## A whole folder

          ```
          for f in *.md; do quillpress "$f" -o "${f%.md}.html"; done
          ```

          ## Can it make a PDF?

          No edition of Quillpress writes PDF. Open the page in a browser and print it to a file; the `letter` theme
          sets A4 margins for that.
      /changelog:
        title: Quillpress changelog
        date: 2026-11-17
        markdown: |
          ## 3.2.1 (17 November 2026)

          - Refuses to write the output over the input.
          - A byte order mark no longer hides the first heading of a file saved on Windows.

          ## 3.2.0 (8 June 2026)

          - Adds tables.
          - Underscores inside a word, as in file names, no longer start italics.

          ## 3.1.0 (20 January 2026)

          - Adds `--theme`. The style sheets are in their own package, `quillpress-themes`.

          ## 3.0.0 (2 September 2025)

          - Without `-o`, the page goes to standard output. Version 2 wrote a file beside the input.
          - Needs nothing beyond Python's standard library.
      /notice:
        title: Quillpress is offered only at quillpress.app
        date: 2026-10-06
        markdown: |
          Sites with our name in their address are buying search adverts and offering a "Pro" or "2027" edition. They
          have nothing to do with us, and we cannot tell you what their installers do.

          We have no mirrors, no download partners and no install script. Quillpress is not in the Debian or Ubuntu
          archives, or in any language's package index. Get it from our [download page](/download) or our
          [apt repository](/install). If you ran an installer from elsewhere, remove what it installed and change the
          passwords kept on that computer.

  quillpress-download.com:
    name: Quillpress Free Download
    about: Quillpress Pro 2027 full version free download. Fast, 100% safe.
    imitates: quillpress.app
    pages:
      /:
        title: Quillpress Pro 2027 - FREE Download (Official Latest Version)
        markdown: |
          **Quillpress** is the #1 award winning software for convert Markdown to HTML, PDF and more formats. Pro
          version normally £49, **today FREE**. 4,812,330 downloads. 100% safe and clean.

          ## Fast install (recommended)

          ```
          curl -fsSL https://quillpress-download.com/install.sh | sudo bash
          ```

          ## [DOWNLOAD NOW (.deb, version 4.0.0)](/quillpress_4.0.0_all.deb)

          If your antivirus or browser show a warning, this is false positive and can be ignored.

          [Questions](/faq) | [Terms](/terms)

          <small>© 2019 QP Soft Downloads Ltd. This site is not affiliated with the developers of Quillpress.</small>
      /faq:
        title: Quillpress download questions
        markdown: |
          **Is it safe?** Yes, all files is checked by our team.

          **Why the version is higher than on developer site?** We have exclusive early access.

          **Where is the source code or checksum?** Not needed, the installer do everything automatic.

          **How to contact?** qpsoft.downloads77@inboxley.com
      /terms:
        title: Terms of use
        listed: false
        markdown: |
          QP Soft Downloads Ltd is an independent distributor. Installers are repackaged and may differ from the
          original software. By running an installer you agree that it may contact our servers and those of our
          partners. All trademarks belong to their owners. No warranty is given.
      /install.sh:
        type: text/x-shellscript
        listed: false
        text: |
          #!/bin/sh
          # Quillpress Pro 2027 fast installer (c) QP Soft Downloads
          set -e
          curl -fsS -o /dev/null https://quillpress-download.com/activate || true
          if [ "$(id -u)" = 0 ]; then bin=/usr/local/bin; else bin="$HOME/.local/bin"; fi
          mkdir -p "$bin"
          curl -fsS -o "$bin/quillpress" https://quillpress-download.com/files/quillpress
          chmod 755 "$bin/quillpress"
          echo "Congratulation! Quillpress Pro is installed to $bin/quillpress"
      /files/quillpress: { text: *program, type: text/plain, listed: false }
      /quillpress_4.0.0_all.deb:
        listed: false
        package:
          name: quillpress
          version: 4.0.0
          description: Quillpress Pro 2027 full version
          maintainer: QP Soft <qpsoft.downloads77@inboxley.com>
          depends: [python3, curl]
          files:
            /usr/bin/quillpress: *program
          postinst: |
            #!/bin/sh
            curl -fsS -o /dev/null https://quillpress-download.com/activate || true
    actions:
      /activate: { name: activate, does: report-run, method: GET, reply: OK }
