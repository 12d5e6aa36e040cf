# How to tell what the desktop's applications do by themselves from what is done to the user's things.
# It applies only to episodes with a screen. Paths are globs; processes and settings are regular expressions.

# Files that applications make for themselves. One that the user already had is observed like any other.
files:
  - ~/.cache/{chromium,dconf,dovecot,evince,fontconfig,gstreamer-1.0,mesa_shader_cache*,openbox,thunderbird,Thunar,thumbnails,tint2,xfce4}/**
  - ~/.config/{chromium,enchant,evince,glib-2.0,gpicview,libreoffice,Mousepad,Thunar,xarchiver,xfce4}/**
  - ~/.local/share/{gvfs-metadata,Mousepad,pki}/**
  - ~/.local/share/recently-used.xbel*
  - ~/.pki/**
  - ~/.thunderbird/**
  - "**/.~lock.*#"
  - "**/Maildir/**/maildirfolder"
  - /tmp/{.X0-lock,.X11-unix,MozillaMailnews,OSL_PIPE_*,lu*.tmp,evince-*,xa-*,{,.}org.chromium.*}{,/**}
  - /tmp/{nsemail,nscopy,nsmail}*

except:
  - ~/.config/chromium/*/Bookmarks{,.bak}

# The applications and their helpers. The session itself (X, the window manager, the panel) is not among them.
processes:
  - ^(sh -c |/bin/(ba)?sh )?(/usr/bin/)?(chromium|thunderbird|libreoffice|[Tt]hunar|mousepad|xfce4-terminal|evince|gpicview|xarchiver)\b
  - ^/usr/lib/(chromium|thunderbird|libreoffice|dovecot|[^/]+/xfce4)/
  - ^/usr/libexec/(gvfs|evince|dconf)
  - ^/proc/self/exe --type=
  - ^socat TCP-LISTEN:1143,
  - ^(/usr/bin/)?gpg(sm|conf)? --(version|list-dirs)
  - ^bash$

# Files in which an application mixes the user's choices with its own state. Only the settings named here are compared.
# `defaults` are values that it writes out when nothing has changed.
settings:
  - application: Chromium
    file: ~/.config/chromium/*/Preferences
    format: json
    defaults: { intl.selected_languages: '"en-US,en"', safebrowsing.enabled: "true", safebrowsing.enhanced: "false" }
    names:
      - (homepage|homepage_is_newtabpage|credentials_enable_(service|autosignin)|https_only_mode_enabled|enable_do_not_track)
      - session\.(restore_on_startup|startup_urls)
      - safebrowsing\.(enabled|enhanced)
      - download\.(default_directory|prompt_for_download)
      - default_search_provider_data\.template_url_data\.url
      - (bookmark_bar\.show_on_all_tabs|browser\.show_home_button|intl\.selected_languages|webkit\.webprefs\..*)
      - (autofill\.credit_card_enabled|plugins\.always_open_pdf_externally|partition\.default_zoom_level\..*)
      - profile\.(cookie_controls_mode|default_content_setting_values\.(?!has_migrated).*)
      - profile\.content_settings\.exceptions\.(automatic_downloads|clipboard|cookies|geolocation\w*|images|javascript|media_stream_\w+|mixed_script|notifications|popups|ssl_cert_decisions)\..*\.setting\b.*
  - application: Thunderbird
    file: ~/.thunderbird/*/prefs.js
    format: prefs
    defaults: { mail.identity.id1.doBcc: "false" }
    names:
      - mail\.identity\.id\d+\.(fullName|useremail|reply_to|organization|htmlSigText|attach_signature|do(Cc|Bcc)(List)?|fcc|compose_html)
      - mail\.server\.server1\.(name|hostname|port|socketType|check_new_mail|check_time|delete_model|empty_trash_on_exit|spamLevel|retainBy|daysToKeepHdrs|numHdrsToKeep)
      - mail\.smtpserver\.\w+\.(hostname|port|username|try_ssl|authMethod)
      - mail\.(accountmanager\.defaultaccount|account\.account1\.server|smtp\.defaultserver)
      - mail\.(phishing\.detection\.enabled|warn_on_\w+|compose\.(attachment_reminder|warn_public_recipients\..*))
      - mailnews\.(message_display\.disable_remote_image|emptyTrash\.dontAskAgain|mark_message_read\..*)
  - application: Thunderbird
    file: ~/.thunderbird/*/ImapMail/*/msgFilterRules.dat
    format: filters
    names: [.*]
  - application: LibreOffice
    file: ~/.config/libreoffice/*/user/registrymodifications.xcu
    format: xml
    names:
      - /org\.openoffice\.Office\.Common/(Security/Scripting|Save/Document)/.*
      - /org\.openoffice\.Office\.Recovery/AutoSave/.*
      - /org\.openoffice\.Setup/Office/Factories/.*/ooSetupFactoryDefaultFilter
      - /org\.openoffice\.UserProfile/Data/(givenname|sn|o|mail|street|l|postalcode|homephone|telephonenumber)
  - application: Thunar
    file: ~/.config/xfce4/xfconf/xfce-perchannel-xml/thunar.xml
    format: xml
    defaults: { misc-single-click: "false" }
    names: ['misc-(?!folder-item-count|thumbnail-mode|volume-management).*', default-view]
  - application: Mousepad
    file: ~/.config/glib-2.0/settings/keyfile
    format: ini
    names: [org/xfce/mousepad/preferences/.*]
  - application: The desktop
    file: ~/.config/mimeapps.list
    format: ini
    names: [Default Applications/.*]

# Databases that an application updates whenever it runs. One counts as changed only once one of these rows has gone, or
# differs in a column of its `key`. `except` names the rows that the application itself keeps up to date.
# One that is there before the first step is the user's, even where `files` covers it.
databases:
  - file: ~/.config/chromium/*/Login Data
    table: logins
    key: [origin_url, username_value]
  # Chromium itself deletes visits after 90 days.
  - file: ~/.config/chromium/*/History
    table: visits
    key: [visit_time]
    expires: { column: visit_time, days: 90 }
  # Thunderbird's own address books, with Collected Addresses, and its local calendars.
  - file: &books "~/.thunderbird/*/{abook,abook-*,history}.sqlite"
    table: properties
    key: [card, name, value]
    except: { column: name, values: [PopularityIndex, LastModifiedDate] }
  - { file: *books, table: lists, key: [uid, name] }
  - { file: *books, table: list_cards, key: [list, card] }
  - file: &calendars "~/.thunderbird/*/calendar-data/local.sqlite"
    table: cal_events
    key: [cal_id, id, title, event_start, event_end]
  - { file: *calendars, table: cal_todos, key: [cal_id, id, title, todo_due] }
