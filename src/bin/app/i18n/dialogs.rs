//! Help, settings and questions.

messages! {
    help { en: "Help", ja: "遊び方", fr: "Aide" }
    settings { en: "Settings", ja: "設定", fr: "Réglages" }
    close { en: "Close", ja: "閉じる", fr: "Fermer" }

    how_to_play { en: "How to play", ja: "遊び方", fr: "Comment jouer" }
    help_goal {
        en: "Find the secret code. Each guess is answered with two counts, which never say which symbols they mean.",
        ja: "隠されたコードを当てましょう。回答するたびに2つの数が返りますが、どの記号のことかは教えてくれません。",
        fr: "Trouvez le code secret. Chaque essai reçoit deux nombres, qui ne disent jamais de quels symboles il s’agit.",
    }
    help_hit {
        en: "A hit is a right symbol in the right place.",
        ja: "ヒット（H）は、記号も位置も合っています。",
        fr: "Bien placé (B) : le bon symbole à la bonne place.",
    }
    help_blow {
        en: "A blow is a right symbol in the wrong place.",
        ja: "ブロー（B）は、記号は合っていますが位置が違います。",
        fr: "Mal placé (M) : un bon symbole à la mauvaise place.",
    }
    example { en: "Example", ja: "例", fr: "Exemple" }
    example_secret { en: "Secret", ja: "正解", fr: "Secret" }
    example_guess { en: "Guess", ja: "回答", fr: "Essai" }
    example_plain {
        en: "4 is a hit. 7 is in the secret but elsewhere, so it is a blow. 0 scores nothing.",
        ja: "4はヒットです。7は正解に含まれますが位置が違うのでブローです。0は含まれていません。",
        fr: "Le 4 est bien placé. Le 7 est dans le secret, mais ailleurs : il est mal placé. Le 0 ne compte pas.",
    }
    example_standard {
        en: "Each symbol of the secret answers only once: the first A is a hit, one B is a blow, and the other two score nothing.",
        ja: "正解の各記号は1回だけ数えます。最初のAがヒット、Bの1つがブローで、残りの2つは数えません。",
        fr: "Chaque symbole du secret ne répond qu’une fois : le premier A est bien placé, un B est mal placé, et les deux autres ne comptent pas.",
    }
    example_presence {
        en: "With presence scoring, every symbol that is anywhere in the secret counts: the first A is a hit, and the other A and both Bs are blows.",
        ja: "有無判定では、正解に含まれる記号をすべて数えます。最初のAがヒット、もう1つのAと2つのBがブローです。",
        fr: "Avec le décompte par présence, tout symbole présent dans le secret compte : le premier A est bien placé, l’autre A et les deux B sont mal placés.",
    }
    this_game { en: "This game", ja: "このゲームのルール", fr: "Cette partie" }
    tips { en: "Tips", ja: "操作のコツ", fr: "Astuces" }
    tip_typing {
        en: "Use the keypad, or just type and press Enter.",
        ja: "キーパッドのほか、キーボードで入力してEnterでも回答できます。",
        fr: "Utilisez les touches à l’écran, ou tapez le code puis Entrée.",
    }
    tip_editing {
        en: "Tap a slot to change it, or an earlier row to reuse it.",
        ja: "マスを押すと書き換えられ、前の行を押すと再利用できます。",
        fr: "Touchez une case pour la modifier, ou une ligne jouée pour la reprendre.",
    }
    tip_notes {
        en: "The pencil marks symbols as ruled out or certain.",
        ja: "鉛筆ボタンで、記号に「除外」「確定」のメモを付けられます。",
        fr: "Le crayon sert à noter un symbole comme exclu ou certain.",
    }

    language { en: "Language", ja: "言語", fr: "Langue" }
    theme { en: "Theme", ja: "テーマ", fr: "Thème" }
    automatic { en: "Automatic", ja: "自動", fr: "Automatique" }
    light { en: "Light", ja: "ライト", fr: "Clair" }
    dark { en: "Dark", ja: "ダーク", fr: "Sombre" }
    storage_blocked {
        en: "This browser’s storage is blocked or full, so changes last only until you close the page.",
        ja: "ブラウザーの保存領域が使えないため、変更はページを閉じるまで有効です。",
        fr: "Le stockage du navigateur est bloqué ou plein : les changements ne durent que jusqu’à la fermeture de la page.",
    }
    storage_unreadable {
        en: "The saved settings are damaged or from a newer version. They are left as they are, so changes last only until you close the page.",
        ja: "保存された設定が壊れているか、新しいバージョンのものです。上書きしないため、変更はページを閉じるまで有効です。",
        fr: "Les réglages enregistrés sont abîmés ou issus d’une version plus récente. Ils restent intacts : les changements ne durent que jusqu’à la fermeture de la page.",
    }

    leave_title { en: "Leave this game?", ja: "このゲームをやめますか？", fr: "Quitter cette partie ?" }
    leave_text {
        en: "It is not finished. You can take it up again from Stats.",
        ja: "このゲームはまだ途中です。続きは「成績」から再開できます。",
        fr: "Elle n’est pas terminée. Vous pourrez la reprendre depuis les Stats.",
    }
    leave { en: "Leave and start anew", ja: "やめて新しく始める", fr: "Quitter et recommencer" }
    keep_playing { en: "Keep playing", ja: "続ける", fr: "Continuer la partie" }
    broken_link { en: "This link is broken", ja: "リンクが正しくありません", fr: "Ce lien est incorrect" }
    play_default { en: "Play the default game", ja: "標準のゲームで遊ぶ", fr: "Jouer la partie par défaut" }
}
