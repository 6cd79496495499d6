<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>BrowserLogin</name>
    <message>
        <source>This is not the sign-in that Hostler is waiting for.</source>
        <translation>Questo non è l&apos;accesso che Hostler sta aspettando.</translation>
    </message>
    <message>
        <source>Hostler is signed in. You can close this tab.</source>
        <translation>Hostler ha effettuato l&apos;accesso. Puoi chiudere questa scheda.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>No workspace is set up. Add one with: %1</source>
        <translation>Nessun workspace è configurato. Aggiungine uno con: %1</translation>
    </message>
    <message>
        <source>Hostler is not signed in to %1.</source>
        <translation>Hostler non ha effettuato l&apos;accesso a %1.</translation>
    </message>
    <message>
        <source>The server does not take this token. Make a new one in its settings.</source>
        <translation>Il server non accetta questo token. Creane uno nuovo nelle sue impostazioni.</translation>
    </message>
    <message>
        <source>%1 Check that %2 is the address of the API, not of the web app.</source>
        <translation>%1 Verifica che %2 sia l&apos;indirizzo dell&apos;API, non dell&apos;applicazione web.</translation>
    </message>
    <message>
        <source>%1 does not answer as a Multica or Jiraya server. Give the address of its API.</source>
        <translation>%1 non risponde come un server Multica o Jiraya. Indica l&apos;indirizzo della sua API.</translation>
    </message>
    <message>
        <source>This profile is signed in to that server as %1. Use another --profile, or log out first.</source>
        <translation>Questo profilo ha effettuato l&apos;accesso a quel server come %1. Usa un altro --profile, oppure prima esci.</translation>
    </message>
    <message>
        <source>Give --workspace one of yours on this server: %1</source>
        <translation>Indica con --workspace uno dei tuoi su questo server: %1</translation>
    </message>
    <message>
        <source>Only a runtime&apos;s owner can change who may use it; an admin cannot.</source>
        <translation>Solo il proprietario di un runtime può cambiare chi può usarlo; un amministratore no.</translation>
    </message>
    <message>
        <source>Only its owner or a workspace admin can rename a runtime.</source>
        <translation>Solo il proprietario o un amministratore del workspace può rinominare un runtime.</translation>
    </message>
    <message>
        <source>Only its owner or a workspace admin can delete a runtime.</source>
        <translation>Solo il proprietario o un amministratore del workspace può eliminare un runtime.</translation>
    </message>
    <message>
        <source>Only a workspace&apos;s owner or admin can add a custom runtime.</source>
        <translation>Solo il proprietario o un amministratore del workspace può aggiungere un runtime personalizzato.</translation>
    </message>
    <message>
        <source>Only a workspace&apos;s owner or admin can delete a custom runtime.</source>
        <translation>Solo il proprietario o un amministratore del workspace può eliminare un runtime personalizzato.</translation>
    </message>
    <message>
        <source>Something other than the server&apos;s API answered.</source>
        <translation>Ha risposto qualcosa di diverso dall&apos;API del server.</translation>
    </message>
    <message>
        <source>The web app&apos;s address, &quot;%1&quot;, is not a web address.</source>
        <translation>L&apos;indirizzo dell&apos;applicazione web, &quot;%1&quot;, non è un indirizzo web.</translation>
    </message>
    <message>
        <source>No single request starts with &quot;%1&quot;. See: hostler request list</source>
        <translation>Non c&apos;è un&apos;unica richiesta che inizi con &quot;%1&quot;. Vedi: hostler request list</translation>
    </message>
    <message>
        <source>Request %1 has no standing answer: it still waits.</source>
        <translation>La richiesta %1 non ha una risposta permanente: è ancora in attesa.</translation>
    </message>
    <message>
        <source>The engine went away before it answered. Check the task, and try again.</source>
        <translation>Il motore è terminato prima di rispondere. Controlla il task e riprova.</translation>
    </message>
    <message>
        <source>%1 has a key nested over %2 levels deep. Remove it.</source>
        <translation>%1 ha una chiave annidata oltre %2 livelli. Rimuovila.</translation>
    </message>
    <message>
        <source>%1, line %2: %3. Correct that line; check its quotes and brackets first.</source>
        <translation>%1, riga %2: %3. Correggi quella riga; controlla prima virgolette e parentesi.</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, so it cannot be a settings file. Move it away.</source>
        <translation>%1 supera 1 MiB, quindi non può essere un file di impostazioni. Spostalo altrove.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it again with the encoding UTF-8.</source>
        <translation>%1 non è testo UTF-8. Salvalo di nuovo con la codifica UTF-8.</translation>
    </message>
    <message>
        <source>Cannot change %1 without rewriting its neighbours. Edit it in %2.</source>
        <translation>Impossibile cambiare %1 senza riscrivere le voci vicine. Modificala in %2.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2.</source>
        <translation>Impossibile bloccare %1: %2.</translation>
    </message>
    <message>
        <source>must be &quot;%1&quot; or &quot;%2&quot;</source>
        <translation>deve essere &quot;%1&quot; o &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Each variable is a setting of its own: tools.%1.env.NAME.</source>
        <translation>Ogni variabile è un&apos;impostazione a sé: tools.%1.env.NOME.</translation>
    </message>
    <message>
        <source>There is no setting %1. See: hostler config list</source>
        <translation>L&apos;impostazione %1 non esiste. Vedi: hostler config list</translation>
    </message>
    <message>
        <source>There is no setting %1. Did you mean %2?</source>
        <translation>L&apos;impostazione %1 non esiste. Intendevi %2?</translation>
    </message>
    <message>
        <source>%1, line %2: %3 %4.</source>
        <translation>%1, riga %2: %3 %4.</translation>
    </message>
    <message>
        <source>The variable %1 %2.</source>
        <translation>La variabile %1 %2.</translation>
    </message>
    <message>
        <source>Task %1 came from the board %2. Answer it, or run it again, there.</source>
        <translation>Il task %1 viene dalla board %2. Rispondi, o rieseguilo, da lì.</translation>
    </message>
    <message>
        <source>Task %1 is still %2. Wait for it (%3), or cancel it.</source>
        <translation>Il task %1 non è ancora finito (%2). Aspettalo (%3), oppure annullalo.</translation>
    </message>
    <message>
        <source>Task %1 has no worktree of one of your repositories. Its files are in %2.</source>
        <translation>Il task %1 non ha un worktree di un tuo repository. I suoi file sono in %2.</translation>
    </message>
    <message>
        <source>Task %1 is being applied or discarded. Try again when that is done.</source>
        <translation>Il task %1 sta per essere applicato o scartato. Riprova quando ha finito.</translation>
    </message>
    <message>
        <source>Task %1 was discarded, so it has no work to apply.</source>
        <translation>Il task %1 è stato scartato, quindi non ha lavoro da applicare.</translation>
    </message>
    <message>
        <source>Task %1 shares its folder with the board&apos;s other tasks on that issue, so it cannot be discarded. The folder is %2.</source>
        <translation>Il task %1 condivide la cartella con gli altri task della board sulla stessa issue, quindi non può essere scartato. La cartella è %2.</translation>
    </message>
    <message>
        <source>%1 is not connected. Start the engine: %2</source>
        <translation>%1 non è connessa. Avvia il motore: %2</translation>
    </message>
    <message>
        <source>Cannot reach %1: it did not answer in time.</source>
        <translation>Impossibile raggiungere %1: non ha risposto in tempo.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2. If its certificate is from a private authority, set ca_file.</source>
        <translation>Impossibile raggiungere %1: %2. Se il suo certificato è di un&apos;autorità privata, imposta ca_file.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>Impossibile raggiungere %1: %2.</translation>
    </message>
    <message>
        <source>The server answered %1: %2</source>
        <translation>Il server ha risposto %1: %2</translation>
    </message>
    <message>
        <source>The keychain is locked (%1). Unlock it, and try again.</source>
        <translation>Il portachiavi è bloccato (%1). Sbloccalo e riprova.</translation>
    </message>
    <message>
        <source>The keychain kept the token: %1</source>
        <translation>Il portachiavi ha conservato il token: %1</translation>
    </message>
    <message>
        <source>The server needs an address such as https://multica.example.com, with no user or password.</source>
        <translation>Il server richiede un indirizzo come https://multica.example.com, senza utente né password.</translation>
    </message>
    <message>
        <source>The stock daemon is running (process %1), and two workers must not share an id. Stop it first, and turn its autostart off: %2 daemon stop</source>
        <translation>Il daemon originale è in esecuzione (processo %1), e due worker non devono avere lo stesso id. Prima fermalo e disattiva il suo avvio automatico: %2 daemon stop</translation>
    </message>
    <message>
        <source>%1 is not a program that can be run. Correct the setting tools.%2.path.</source>
        <translation>%1 non è un programma eseguibile. Correggi l&apos;impostazione tools.%2.path.</translation>
    </message>
    <message>
        <source>Cannot find the program &quot;%1&quot;. The first item of tools.%2.command must be a name on PATH or an absolute path, and each argument an item of its own.</source>
        <translation>Impossibile trovare il programma &quot;%1&quot;. Il primo elemento di tools.%2.command deve essere un nome nel PATH o un percorso assoluto, e ogni argomento un elemento a sé.</translation>
    </message>
    <message>
        <source>%1 is not on PATH. Install it with: %2</source>
        <translation>%1 non è nel PATH. Installalo con: %2</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;. Choose one of %2, or give it a command under [tools.%1] in config.toml.</source>
        <translation>Lo strumento &quot;%1&quot; non esiste. Scegline uno tra %2, oppure dagli un comando sotto [tools.%1] in config.toml.</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; is not on this machine&apos;s PATH.</source>
        <translation>Il comando &quot;%1&quot; non è nel PATH di questa macchina.</translation>
    </message>
    <message>
        <source>The prompt is empty. Say what the agent should do.</source>
        <translation>Il prompt è vuoto. Scrivi che cosa deve fare l&apos;agente.</translation>
    </message>
    <message>
        <source>The prompt holds a NUL character, so it is not text. Save it as UTF-8.</source>
        <translation>Il prompt contiene un carattere NUL, quindi non è testo. Salvalo come UTF-8.</translation>
    </message>
    <message>
        <source>The prompt is larger than 8 MiB. Put the material in a file, and name the file in the prompt.</source>
        <translation>Il prompt supera 8 MiB. Metti il materiale in un file e indica il file nel prompt.</translation>
    </message>
    <message>
        <source>The prompt has %1 bytes, and one argument holds at most %2. Take {prompt} out of tools.%3.command, and it goes to the tool&apos;s standard input.</source>
        <translation>Il prompt ha %1 byte, e un argomento ne contiene al massimo %2. Togli {prompt} da tools.%3.command, e andrà allo standard input dello strumento.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a merge, rebase or cherry-pick. Finish or abort that first.</source>
        <translation>%1 è nel mezzo di un merge, rebase o cherry-pick. Prima completalo o annullalo.</translation>
    </message>
    <message>
        <source>%1 is not on a branch with commits. Switch to the branch that should get the work.</source>
        <translation>%1 non è su un branch con dei commit. Passa al branch che deve ricevere il lavoro.</translation>
    </message>
    <message>
        <source>git merge-tree failed (it needs git 2.38 or later): %1</source>
        <translation>git merge-tree è fallito (serve git 2.38 o successivo): %1</translation>
    </message>
    <message>
        <source>The work conflicts with %1 in %2. Reply to the task and ask the agent to merge %1 first.</source>
        <translation>Il lavoro è in conflitto con %1 in %2. Rispondi al task e chiedi all&apos;agente di fare prima il merge di %1.</translation>
    </message>
    <message>
        <source>Applied to %1 as a fast-forward.</source>
        <translation>Applicato a %1 come fast-forward.</translation>
    </message>
    <message>
        <source>Applied to %1 with a merge commit.</source>
        <translation>Applicato a %1 con un commit di merge.</translation>
    </message>
    <message>
        <source>Applied to %1 as one commit, because it and the task&apos;s work do not share the task&apos;s base.</source>
        <translation>Applicato a %1 come un solo commit, perché il branch e il lavoro del task non condividono la base del task.</translation>
    </message>
    <message>
        <source>%1 Reply to the task and ask the agent to settle that, or do it in %2.</source>
        <translation>%1 Rispondi al task e chiedi all&apos;agente di risolvere, oppure fallo tu in %2.</translation>
    </message>
    <message>
        <source>%1 in %2 has work of its own that would stay behind. Commit and push it there first.</source>
        <translation>%1 in %2 ha del lavoro proprio che resterebbe indietro. Fanne prima commit e push lì.</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Non è stato cambiato nulla. %1</translation>
    </message>
    <message>
        <source>The task has changed nothing, so there is nothing to apply.</source>
        <translation>Il task non ha cambiato nulla, quindi non c&apos;è niente da applicare.</translation>
    </message>
    <message>
        <source>%1 already has this work.</source>
        <translation>%1 contiene già questo lavoro.</translation>
    </message>
    <message>
        <source>%1 It changes a submodule: run git submodule update --init.</source>
        <translation>%1 Cambia un submodule: esegui git submodule update --init.</translation>
    </message>
    <message>
        <source>%1 It includes 1 file that the agent had not committed.</source>
        <translation>%1 Include 1 file di cui l&apos;agente non aveva fatto commit.</translation>
    </message>
    <message>
        <source>%1 It includes %2 files that the agent had not committed.</source>
        <translation>%1 Include %2 file di cui l&apos;agente non aveva fatto commit.</translation>
    </message>
    <message>
        <source>The changes of a SHA-256 repository cannot be shown here. In %1, run: git diff %2</source>
        <translation>Le modifiche di un repository SHA-256 non si possono mostrare qui. In %1, esegui: git diff %2</translation>
    </message>
    <message>
        <source>Cannot read the changes in %1. %2</source>
        <translation>Impossibile leggere le modifiche in %1. %2</translation>
    </message>
    <message>
        <source>Cannot tell what discarding would lose. %1</source>
        <translation>Impossibile stabilire che cosa andrebbe perso scartando. %1</translation>
    </message>
    <message>
        <source>Removed the task&apos;s folder.</source>
        <translation>La cartella del task è stata rimossa.</translation>
    </message>
    <message>
        <source>Removed the task&apos;s folder. The branch %1 stays: %2</source>
        <translation>La cartella del task è stata rimossa. Il branch %1 resta: %2</translation>
    </message>
    <message>
        <source>Removed the task&apos;s folder and the branch %1 (it was at %2).</source>
        <translation>Sono stati rimossi la cartella del task e il branch %1 (era a %2).</translation>
    </message>
    <message>
        <source>Cannot keep a copy of %1: %2.</source>
        <translation>Impossibile conservare una copia di %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be put back (%2). Its content is in %3.</source>
        <translation>Non è stato possibile ripristinare %1 (%2). Il suo contenuto è in %3.</translation>
    </message>
    <message>
        <source>The checkout is half changed: %1 %2</source>
        <translation>Il checkout è stato cambiato a metà: %1 %2</translation>
    </message>
    <message>
        <source>Cannot use %1, which must be in a checkout with files. Git says: %2</source>
        <translation>Impossibile usare %1, che deve trovarsi in un checkout con dei file. Git dice: %2</translation>
    </message>
    <message>
        <source>The repository at %1 has no commits yet. Make a first commit: a task starts from one.</source>
        <translation>Il repository in %1 non ha ancora commit. Fai un primo commit: un task parte da lì.</translation>
    </message>
    <message>
        <source>The repository at %1 has no commit &quot;%2&quot;. Give --base a branch, a tag or a commit id.</source>
        <translation>Il repository in %1 non ha il commit &quot;%2&quot;. Indica con --base un branch, un tag o l&apos;id di un commit.</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1: %2.</source>
        <translation>Impossibile creare una cartella in %1: %2.</translation>
    </message>
    <message>
        <source>You have no workspace on this server. Make one in its web app, and sign in again.</source>
        <translation>Non hai workspace su questo server. Creane uno nella sua applicazione web e accedi di nuovo.</translation>
    </message>
    <message>
        <source>Hostler is not running. Start it, and try again.</source>
        <translation>Hostler non è in esecuzione. Avvialo e riprova.</translation>
    </message>
    <message>
        <source>The value %1.</source>
        <translation>Il valore %1.</translation>
    </message>
    <message>
        <source>The keychain does not give the token (%1). Unlock it and try again, or pass a new one%2.</source>
        <translation>Il portachiavi non fornisce il token (%1). Sbloccalo e riprova, oppure indicane uno nuovo%2.</translation>
    </message>
    <message>
        <source>%1 has tasks that are not finished. Pause it and wait for them, or cancel them.%2</source>
        <translation>%1 ha dei task non finiti. Mettila in pausa e aspettali, oppure annullali.%2</translation>
    </message>
    <message>
        <source>%1 is not in a git repository. Name one%2, or run git init there and commit.</source>
        <translation>%1 non è in un repository git. Indicane uno%2, oppure esegui lì git init e fai un commit.</translation>
    </message>
    <message>
        <source>%1 is not a folder. Give%2 the folder of a git repository.</source>
        <translation>%1 non è una cartella. Indica%2 la cartella di un repository git.</translation>
    </message>
    <message>
        <source>The driver cannot be used. %1</source>
        <translation>Il driver non è utilizzabile. %1</translation>
    </message>
    <message>
        <source>The board in %1 cannot be read. %2</source>
        <translation>Impossibile leggere la board in %1. %2</translation>
    </message>
    <message>
        <source>Cannot find &quot;%1&quot;. Install it, or correct the board&apos;s transport, PHP or PATH.</source>
        <translation>Impossibile trovare &quot;%1&quot;. Installalo, oppure correggi trasporto, PHP o PATH della board.</translation>
    </message>
    <message>
        <source>artisan exited with %1: %2</source>
        <translation>artisan è terminato con %1: %2</translation>
    </message>
    <message>
        <source>artisan did not confirm it, but said: %1</source>
        <translation>artisan non ha confermato, ma ha detto: %1</translation>
    </message>
    <message>
        <source>Another worker serves this application and agent. Hostler takes over once that one has stopped.</source>
        <translation>Un altro worker serve questa applicazione e questo agente. Hostler subentra appena quello si ferma.</translation>
    </message>
    <message>
        <source>artisan printed no list of tasks, but: %1</source>
        <translation>artisan non ha stampato un elenco di task, ma: %1</translation>
    </message>
    <message>
        <source>artisan listed a task that has no id.</source>
        <translation>artisan ha elencato un task senza id.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2.</source>
        <translation>Impossibile creare la cartella %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Impossibile scrivere %1: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Impossibile leggere %1: %2.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>Impossibile rimuovere %1: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder. Give%2 the folder of the application.</source>
        <translation>&quot;%1&quot; non è una cartella. Indica%2 la cartella dell&apos;applicazione.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an agent&apos;s key. Use up to %2 letters, digits, dots, hyphens and underscores.</source>
        <translation>&quot;%1&quot; non può essere la chiave di un agente. Usa al massimo %2 tra lettere, cifre, punti, trattini e trattini bassi.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a container.</source>
        <translation>&quot;%1&quot; non è il nome di un container.</translation>
    </message>
    <message>
        <source>The custom driver needs a command%1.</source>
        <translation>Il driver custom richiede un comando%1.</translation>
    </message>
    <message>
        <source>Task %1 has no folder of its own, so there is nothing to discard.</source>
        <translation>Il task %1 non ha una cartella propria, quindi non c&apos;è niente da scartare.</translation>
    </message>
    <message>
        <source>There is no Griglia board &quot;%1&quot;.</source>
        <translation>La board Griglia &quot;%1&quot; non esiste.</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>deve essere un numero intero</translation>
    </message>
    <message>
        <source>must be auto, docker or local</source>
        <translation>deve essere auto, docker o local</translation>
    </message>
    <message>
        <source>must be a JSON array, such as [&quot;agent-cli&quot;,&quot;--prompt&quot;,&quot;{prompt}&quot;]</source>
        <translation>deve essere un array JSON, come [&quot;agent-cli&quot;,&quot;--prompt&quot;,&quot;{prompt}&quot;]</translation>
    </message>
    <message>
        <source>%1 %2, and is: %3</source>
        <translation>%1 %2, ed è: %3</translation>
    </message>
    <message>
        <source>--agent is missing. Give the agent&apos;s key on the board, such as codex.</source>
        <translation>Manca --agent. Indica la chiave dell&apos;agente sulla board, come codex.</translation>
    </message>
    <message>
        <source>The command %1.</source>
        <translation>Il comando %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not discarded, because it has more work by now.</source>
        <translation>&quot;%1&quot; non è stato scartato, perché nel frattempo ha altro lavoro.</translation>
    </message>
    <message>
        <source>Its folders are nested over %1 levels deep.</source>
        <translation>Le sue cartelle sono annidate per più di %1 livelli.</translation>
    </message>
    <message>
        <source>The clean-up was interrupted.</source>
        <translation>La pulizia è stata interrotta.</translation>
    </message>
    <message>
        <source>The name of the folder %1 is not UTF-8.</source>
        <translation>Il nome della cartella %1 non è UTF-8.</translation>
    </message>
    <message>
        <source>Hostler has no record of it.</source>
        <translation>Hostler non ne ha traccia.</translation>
    </message>
    <message>
        <source>It was in use a short while ago.</source>
        <translation>Era in uso poco fa.</translation>
    </message>
    <message>
        <source>Its task may still be taken up again.</source>
        <translation>Il suo task può ancora essere ripreso.</translation>
    </message>
    <message>
        <source>Its task is active.</source>
        <translation>Il suo task è attivo.</translation>
    </message>
    <message>
        <source>It could not be checked. %1</source>
        <translation>Non è stato possibile controllarla. %1</translation>
    </message>
    <message>
        <source>It changed while it was being checked.</source>
        <translation>È cambiata durante il controllo.</translation>
    </message>
    <message>
        <source>A workspace has this repository.</source>
        <translation>Un workspace ha questo repository.</translation>
    </message>
    <message>
        <source>A workspace could not be asked for its repositories.</source>
        <translation>Non è stato possibile chiedere a un workspace i suoi repository.</translation>
    </message>
    <message>
        <source>Cannot tell where the repository of %1 is.</source>
        <translation>Impossibile capire dov&apos;è il repository di %1.</translation>
    </message>
    <message>
        <source>%1 could make git run a program, and the agent can write it.</source>
        <translation>%1 potrebbe far eseguire un programma a git, e l&apos;agente può scriverlo.</translation>
    </message>
    <message>
        <source>It holds files that are in no repository, such as %1.</source>
        <translation>Contiene file che non sono in alcun repository, come %1.</translation>
    </message>
    <message>
        <source>The worktree %1 is locked.</source>
        <translation>Il worktree %1 è bloccato.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a merge or rebase.</source>
        <translation>%1 è nel mezzo di un merge o di un rebase.</translation>
    </message>
    <message>
        <source>%1 has a stash.</source>
        <translation>%1 ha uno stash.</translation>
    </message>
    <message>
        <source>%1 has untracked files, such as %2.</source>
        <translation>%1 ha file non tracciati, come %2.</translation>
    </message>
    <message>
        <source>%1 has uncommitted changes, such as to %2.</source>
        <translation>%1 ha modifiche senza commit, per esempio a %2.</translation>
    </message>
    <message>
        <source>Git has been told not to look at %1 in %2.</source>
        <translation>A git è stato detto di non guardare %1 in %2.</translation>
    </message>
    <message>
        <source>%1 has commits that are on no branch.</source>
        <translation>%1 ha commit che non sono su alcun branch.</translation>
    </message>
    <message>
        <source>%1 has unpushed commits.</source>
        <translation>%1 ha commit non inviati.</translation>
    </message>
    <message>
        <source>%1 has commits that its remote no longer has.</source>
        <translation>%1 ha commit che il suo remote non ha più.</translation>
    </message>
    <message>
        <source>The submodule %1 has unpushed commits.</source>
        <translation>Il sottomodulo %1 ha commit non inviati.</translation>
    </message>
    <message>
        <source>%1 has a worktree in %2.</source>
        <translation>%1 ha un worktree in %2.</translation>
    </message>
    <message>
        <source>The entry %1 is missing.</source>
        <translation>Manca la voce %1.</translation>
    </message>
    <message>
        <source>The entry %1 has been changed.</source>
        <translation>La voce %1 è stata modificata.</translation>
    </message>
    <message>
        <source>%1 is not on PATH.</source>
        <translation>%1 non è nel PATH.</translation>
    </message>
    <message>
        <source>This system has no services for users.</source>
        <translation>Questo sistema non ha servizi per gli utenti.</translation>
    </message>
    <message>
        <source>A path with a line break cannot be started by the system. Move Hostler, or its home.</source>
        <translation>Il sistema non può avviare un percorso che contiene un a capo. Sposta Hostler o la sua cartella.</translation>
    </message>
    <message>
        <source>The service cannot be enabled. %1 Log in as this user, not through su or sudo, and try again.</source>
        <translation>Impossibile abilitare il servizio. %1 Accedi come questo utente, non con su o sudo, e riprova.</translation>
    </message>
    <message>
        <source>The program has moved from %1 to %2.</source>
        <translation>Il programma è stato spostato da %1 a %2.</translation>
    </message>
    <message>
        <source>It starts %1, and not this program, which is %2.</source>
        <translation>Avvia %1 e non questo programma, che è %2.</translation>
    </message>
    <message>
        <source>The service is not enabled. %1</source>
        <translation>Il servizio non è abilitato. %1</translation>
    </message>
    <message>
        <source>It runs only while you are logged in. To have it start at boot, run: sudo %1</source>
        <translation>Funziona solo finché sei connesso. Per avviarlo all&apos;accensione, esegui: sudo %1</translation>
    </message>
    <message>
        <source>The service did not start.</source>
        <translation>Il servizio non è partito.</translation>
    </message>
    <message>
        <source>The task&apos;s folder has been cleaned up. What it pushed is on the branch %1.</source>
        <translation>La cartella del task è stata rimossa dalla pulizia. Ciò che ha inviato è sul branch %1.</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>deve essere un testo tra virgolette</translation>
    </message>
    <message>
        <source>must be a whole number from 1 to %1</source>
        <translation>deve essere un numero intero da 1 a %1</translation>
    </message>
    <message>
        <source>must be a time with its unit, such as &quot;90s&quot;, &quot;30m&quot; or &quot;2h&quot;, up to &quot;3650d&quot;, or &quot;none&quot;</source>
        <translation>deve essere una durata con la sua unità, come &quot;90s&quot;, &quot;30m&quot; o &quot;2h&quot;, fino a &quot;3650d&quot;, oppure &quot;none&quot;</translation>
    </message>
    <message>
        <source>must be an absolute path, or start with ~/</source>
        <translation>deve essere un percorso assoluto, o iniziare con ~/</translation>
    </message>
    <message>
        <source>must be the address of an HTTP proxy, such as http://proxy.example.com:3128</source>
        <translation>deve essere l&apos;indirizzo di un proxy HTTP, come http://proxy.example.com:3128</translation>
    </message>
    <message>
        <source>must be a list with one item for each word, such as [&quot;--flag&quot;, &quot;value&quot;]</source>
        <translation>deve essere un elenco con un elemento per parola, come [&quot;--flag&quot;, &quot;valore&quot;]</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>deve essere true o false</translation>
    </message>
    <message>
        <source>must be a size with its unit, such as &quot;500MB&quot; or &quot;2GB&quot;, or &quot;none&quot;</source>
        <translation>deve essere una dimensione con la sua unità, come &quot;500MB&quot; o &quot;2GB&quot;, oppure &quot;none&quot;</translation>
    </message>
    <message>
        <source>It holds files that git ignores, which you may want.</source>
        <translation>Contiene file ignorati da git, che potrebbero servirti.</translation>
    </message>
    <message>
        <source>Its board could not be asked whether it is finished.</source>
        <translation>Non è stato possibile chiedere alla board se è concluso.</translation>
    </message>
    <message>
        <source>The work is on another branch, which has parted from %1.</source>
        <translation>Il lavoro è su un altro branch, che si è separato da %1.</translation>
    </message>
    <message>
        <source>%1 says: %2.</source>
        <translation>%1 dice: %2.</translation>
    </message>
    <message>
        <source>The program %1 is missing.</source>
        <translation>Manca il programma %1.</translation>
    </message>
    <message>
        <source>The service fails (%1). See: journalctl --user -u %2</source>
        <translation>Il servizio fallisce (%1). Vedi: journalctl --user -u %2</translation>
    </message>
    <message>
        <source>%1 exited with %2, and no sign of health. %3</source>
        <translation>%1 è uscito con %2, senza segni di vita. %3</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>Impossibile avviare %1: %2.</translation>
    </message>
    <message>
        <source>This build has no feed of releases, so it never updates itself.</source>
        <translation>Questa build non ha un feed delle versioni, quindi non si aggiorna mai da sola.</translation>
    </message>
    <message>
        <source>The update was interrupted. Try it again.</source>
        <translation>L&apos;aggiornamento è stato interrotto. Riprova.</translation>
    </message>
    <message>
        <source>This is Hostler %1.</source>
        <translation>Questo è Hostler %1.</translation>
    </message>
    <message>
        <source>The package is damaged: %1.</source>
        <translation>Il pacchetto è danneggiato: %1.</translation>
    </message>
    <message>
        <source>The package holds over %1.</source>
        <translation>Il pacchetto contiene più di %1.</translation>
    </message>
    <message>
        <source>The package is refused: %1 is a link, or lies outside its folder.</source>
        <translation>Il pacchetto è rifiutato: %1 è un link o si trova fuori dalla sua cartella.</translation>
    </message>
    <message>
        <source>The package has over %1 files.</source>
        <translation>Il pacchetto ha più di %1 file.</translation>
    </message>
    <message>
        <source>%1 is not an HTTPS address.</source>
        <translation>%1 non è un indirizzo HTTPS.</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 è più grande di %2.</translation>
    </message>
    <message>
        <source>Cannot download %1: %2.</source>
        <translation>Impossibile scaricare %1: %2.</translation>
    </message>
    <message>
        <source>The feed names no version.</source>
        <translation>Il feed non indica alcuna versione.</translation>
    </message>
    <message>
        <source>Version %1 has no package for %2 that is under %3.</source>
        <translation>La versione %1 non ha un pacchetto per %2 inferiore a %3.</translation>
    </message>
    <message>
        <source>The download of version %1 is cut off, or is not the file that was signed.</source>
        <translation>Il download della versione %1 è troncato o non è il file che è stato firmato.</translation>
    </message>
    <message>
        <source>Another profile is updating Hostler. This one follows by itself.</source>
        <translation>Un altro profilo sta aggiornando Hostler. Questo seguirà da solo.</translation>
    </message>
    <message>
        <source>Cannot rename %1 to %2.</source>
        <translation>Impossibile rinominare %1 in %2.</translation>
    </message>
    <message>
        <source>An update is already under way.</source>
        <translation>Un aggiornamento è già in corso.</translation>
    </message>
    <message>
        <source>The library that checks signatures does not start.</source>
        <translation>La libreria che verifica le firme non si avvia.</translation>
    </message>
    <message>
        <source>The feed is not signed with a key that this build trusts, so nothing is taken from it.</source>
        <translation>Il feed non è firmato con una chiave fidata per questa build, quindi non viene usato.</translation>
    </message>
    <message>
        <source>Looking for a new version…</source>
        <translation>Ricerca di una nuova versione…</translation>
    </message>
    <message>
        <source>Hostler %1 is the latest version.</source>
        <translation>Hostler %1 è l&apos;ultima versione.</translation>
    </message>
    <message>
        <source>Version %1 did not work on this machine, and is not tried again. The next one will be.</source>
        <translation>La versione %1 non ha funzionato su questa macchina e non viene riprovata. Si proverà la prossima.</translation>
    </message>
    <message>
        <source>Version %1 is available.</source>
        <translation>È disponibile la versione %1.</translation>
    </message>
    <message>
        <source>Downloading version %1…</source>
        <translation>Download della versione %1…</translation>
    </message>
    <message>
        <source>Version %1 is available. Install it as you did this one, and Hostler moves to it by itself.</source>
        <translation>È disponibile la versione %1. Installala come hai fatto con questa, e Hostler la adotterà da solo.</translation>
    </message>
    <message>
        <source>Version %1 is downloaded and verified. Hostler moves to it by itself once you run: %2</source>
        <translation>La versione %1 è scaricata e verificata. Hostler la adotterà da solo quando eseguirai: %2</translation>
    </message>
    <message>
        <source>Unpacking version %1…</source>
        <translation>Estrazione della versione %1…</translation>
    </message>
    <message>
        <source>Trying version %1…</source>
        <translation>Prova della versione %1…</translation>
    </message>
    <message>
        <source>Version %1 does not work here, so nothing has changed. %2</source>
        <translation>La versione %1 qui non funziona, quindi non è cambiato nulla. %2</translation>
    </message>
    <message>
        <source>It calls itself %1.</source>
        <translation>Dichiara di essere la %1.</translation>
    </message>
    <message>
        <source>Moving to version %1…</source>
        <translation>Passaggio alla versione %1…</translation>
    </message>
    <message>
        <source>Hostler is now version %1.</source>
        <translation>Hostler è ora alla versione %1.</translation>
    </message>
    <message>
        <source>Version %1 is installed. The engine moves to it when it is free to restart.</source>
        <translation>La versione %1 è installata. Il motore la adotterà appena potrà riavviarsi.</translation>
    </message>
    <message>
        <source>Version %1 does not answer, and has already converted the store, so it stays. See: %2</source>
        <translation>La versione %1 non risponde e ha già convertito l&apos;archivio, quindi resta. Vedi: %2</translation>
    </message>
    <message>
        <source>Version %1 did not stay up, so Hostler has gone back to %2.</source>
        <translation>La versione %1 non è rimasta attiva, quindi Hostler è tornato alla %2.</translation>
    </message>
    <message>
        <source>must be a percentage up to &quot;99%&quot;, or &quot;none&quot;</source>
        <translation>deve essere una percentuale fino a &quot;99%&quot;, oppure &quot;none&quot;</translation>
    </message>
    <message>
        <source>tools.%1.base must be the key of a built-in tool, such as &quot;claude&quot;, or &quot;acp&quot; together with a command.</source>
        <translation>tools.%1.base deve essere la chiave di uno strumento integrato, come &quot;claude&quot;, oppure &quot;acp&quot; insieme a un comando.</translation>
    </message>
    <message>
        <source>%1 is not on PATH. Install it, or set tools.%2.path.</source>
        <translation>%1 non è nel PATH. Installalo, oppure imposta tools.%2.path.</translation>
    </message>
    <message>
        <source>No other member of %1 has the address &quot;%2&quot;.%3</source>
        <translation>Nessun altro membro di %1 ha l&apos;indirizzo &quot;%2&quot;.%3</translation>
    </message>
    <message>
        <source>bubblewrap cannot make a sandbox here. It needs version 0.7 and user namespaces. %1</source>
        <translation>bubblewrap non riesce a creare una sandbox qui. Servono la versione 0.7 e i namespace utente. %1</translation>
    </message>
    <message>
        <source>Only Linux can confine a run.</source>
        <translation>Solo Linux può confinare un&apos;esecuzione.</translation>
    </message>
    <message>
        <source>bubblewrap is not on PATH. Install the package bubblewrap.</source>
        <translation>bubblewrap non è nel PATH. Installa il pacchetto bubblewrap.</translation>
    </message>
    <message>
        <source>Task %1 is confined, so its changes can be read only once it has ended.</source>
        <translation>Il task %1 è confinato, quindi le sue modifiche si possono leggere solo quando è terminato.</translation>
    </message>
    <message>
        <source>You are in no workspace on this server. Make or join one there first.</source>
        <translation>Non fai parte di alcun workspace su questo server. Prima creane uno o unisciti a uno.</translation>
    </message>
    <message>
        <source>You are in no workspace &quot;%1&quot; on this server. Yours are: %2</source>
        <translation>Non fai parte del workspace &quot;%1&quot; su questo server. I tuoi sono: %2</translation>
    </message>
    <message>
        <source>The service cannot be enabled. %1 Have this system&apos;s own start-up run: %2</source>
        <translation>Impossibile abilitare il servizio. %1 Fai eseguire all&apos;avvio del sistema: %2</translation>
    </message>
</context>
<context>
    <name>Glance</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s) wait for your answer.</source>
        <translation>
            <numerusform>%n richiesta attende la tua risposta.</numerusform>
            <numerusform>%n richieste attendono la tua risposta.</numerusform>
        </translation>
    </message>
    <message>
        <source>No AI tool was found. Install one, or say where it is.</source>
        <translation>Nessuno strumento di IA trovato. Installane uno, o indica dove si trova.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Fermo</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>In attesa di lavoro</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Al lavoro</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Ha bisogno di te</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Connessione persa</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>In arresto</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Usage limit</source>
        <translation>Limite di utilizzo</translation>
    </message>
    <message numerus="yes">
        <source>%n running</source>
        <translation>
            <numerusform>%n in corso</numerusform>
            <numerusform>%n in corso</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queued</source>
        <translation>
            <numerusform>%n in coda</numerusform>
            <numerusform>%n in coda</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Avvio…</translation>
    </message>
    <message>
        <source>Restarting the engine</source>
        <translation>Riavvio del motore</translation>
    </message>
    <message>
        <source>The runs go on meanwhile.</source>
        <translation>Intanto le esecuzioni continuano.</translation>
    </message>
    <message>
        <source>The engine cannot start</source>
        <translation>Il motore non riesce ad avviarsi</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>A&amp;vvia</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Riprendi</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>in pausa</translation>
    </message>
</context>
<context>
    <name>LinesView</name>
    <message>
        <source>Copy all</source>
        <translation>Copia tutto</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Browse…</source>
        <translation>Sfoglia…</translation>
    </message>
    <message>
        <source>The folder %1 cannot be opened.</source>
        <translation>Impossibile aprire la cartella %1.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Runs at once</source>
        <translation>Esecuzioni simultanee</translation>
    </message>
    <message>
        <source>How many runs may be live at once</source>
        <translation>Quante esecuzioni possono essere in corso insieme</translation>
    </message>
    <message>
        <source>Default tool</source>
        <translation>Strumento predefinito</translation>
    </message>
    <message>
        <source>The tool of a task that names none; unset, the first one found</source>
        <translation>Lo strumento di un task che non ne indica uno</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>Cartella di lavoro</translation>
    </message>
    <message>
        <source>Where the worktrees of new tasks go</source>
        <translation>Dove vanno i worktree dei nuovi task</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Durata massima</translation>
    </message>
    <message>
        <source>How long one run may take</source>
        <translation>Quanto può durare un&apos;esecuzione</translation>
    </message>
    <message>
        <source>Longest silence</source>
        <translation>Silenzio massimo</translation>
    </message>
    <message>
        <source>How long a tool may print nothing</source>
        <translation>Per quanto uno strumento può non scrivere nulla</translation>
    </message>
    <message>
        <source>Runtime name</source>
        <translation>Nome del runtime</translation>
    </message>
    <message>
        <source>How this worker&apos;s runtimes are named on a board</source>
        <translation>Come si chiamano i runtime di questo worker su una board</translation>
    </message>
    <message>
        <source>Machine name</source>
        <translation>Nome della macchina</translation>
    </message>
    <message>
        <source>How this machine is named on a board</source>
        <translation>Come si chiama questa macchina su una board</translation>
    </message>
    <message>
        <source>Git timeout</source>
        <translation>Timeout di git</translation>
    </message>
    <message>
        <source>How long a board&apos;s git remote may stay silent</source>
        <translation>Per quanto può tacere il remote git di una board</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>The HTTP proxy for boards and their agents; unset, that of HTTPS_PROXY</source>
        <translation>Il proxy HTTP per le board e i loro agenti; se vuoto, quello di HTTPS_PROXY</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Certificati</translation>
    </message>
    <message>
        <source>More certificate authorities for boards, as PEM; unset, SSL_CERT_FILE</source>
        <translation>Altre autorità di certificazione per le board, in PEM; se vuoto, SSL_CERT_FILE</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Notifiche</translation>
    </message>
    <message>
        <source>What the tray tells you about</source>
        <translation>Di che cosa ti avvisa Hostler</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>The language of the tray and its window</source>
        <translation>La lingua del menu e della finestra</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspetto</translation>
    </message>
    <message>
        <source>The colours of the window</source>
        <translation>I colori della finestra</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modello</translation>
    </message>
    <message>
        <source>The model of a task that names none</source>
        <translation>Il modello di un task che non ne indica uno</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Effort</translation>
    </message>
    <message>
        <source>The effort of a task that names none</source>
        <translation>L&apos;effort di un task che non ne indica uno</translation>
    </message>
    <message>
        <source>How many runs of this tool may be live at once</source>
        <translation>Quante esecuzioni di questo strumento possono essere in corso insieme</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programma</translation>
    </message>
    <message>
        <source>The program, if not the one on PATH</source>
        <translation>Il programma, se non è quello nel PATH</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Permessi</translation>
    </message>
    <message>
        <source>What the tool may do without asking</source>
        <translation>Che cosa può fare lo strumento senza chiedere</translation>
    </message>
    <message>
        <source>More arguments</source>
        <translation>Altri argomenti</translation>
    </message>
    <message>
        <source>Added to the tool&apos;s command line</source>
        <translation>Aggiunti alla riga di comando dello strumento</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>The argv template that makes any CLI a tool</source>
        <translation>Il template di argv che rende qualsiasi CLI uno strumento</translation>
    </message>
    <message>
        <source>Stay awake</source>
        <translation>Resta sveglio</translation>
    </message>
    <message>
        <source>Whether a live run keeps the machine from going to sleep</source>
        <translation>Se un&apos;esecuzione in corso impedisce la sospensione della macchina</translation>
    </message>
    <message>
        <source>Least free space</source>
        <translation>Spazio libero minimo</translation>
    </message>
    <message>
        <source>With less than this on the disk, no task starts</source>
        <translation>Con meno di questo sul disco non parte alcun task</translation>
    </message>
    <message>
        <source>Clean up by itself</source>
        <translation>Pulizia automatica</translation>
    </message>
    <message>
        <source>Every 30 minutes. Work that exists nowhere else is never removed</source>
        <translation>Ogni 30 minuti. Il lavoro che non esiste altrove non viene mai rimosso</translation>
    </message>
    <message>
        <source>Finished work</source>
        <translation>Lavoro concluso</translation>
    </message>
    <message>
        <source>How long the folder of a finished task or issue may lie idle</source>
        <translation>Quanto può restare inattiva la cartella di un task o di una issue conclusi</translation>
    </message>
    <message>
        <source>Open work</source>
        <translation>Lavoro aperto</translation>
    </message>
    <message>
        <source>The same for an open issue or a failed task</source>
        <translation>Lo stesso per una issue aperta o un task fallito</translation>
    </message>
    <message>
        <source>Build caches</source>
        <translation>Cache di build</translation>
    </message>
    <message>
        <source>The same for node_modules, .next and .turbo</source>
        <translation>Lo stesso per node_modules, .next e .turbo</translation>
    </message>
    <message>
        <source>Folders with no record</source>
        <translation>Cartelle senza task</translation>
    </message>
    <message>
        <source>The same for a folder of ours that no task has</source>
        <translation>Lo stesso per una cartella di Hostler che nessun task usa</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Cloni</translation>
    </message>
    <message>
        <source>The same for the clone of a repository that no workspace has</source>
        <translation>Lo stesso per il clone di un repository che nessun workspace ha</translation>
    </message>
    <message>
        <source>Damaged journals</source>
        <translation>Registri danneggiati</translation>
    </message>
    <message>
        <source>How long the raw journal of a damaged run is kept</source>
        <translation>Per quanto si conserva il registro grezzo di un&apos;esecuzione danneggiata</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Cronologia</translation>
    </message>
    <message>
        <source>How long a task that has no folder keeps its transcript</source>
        <translation>Per quanto un task senza cartella conserva la sua trascrizione</translation>
    </message>
    <message>
        <source>Update by itself</source>
        <translation>Aggiornamento automatico</translation>
    </message>
    <message>
        <source>Once a day. No run is interrupted</source>
        <translation>Una volta al giorno. Nessuna esecuzione viene interrotta</translation>
    </message>
    <message>
        <source>Time to answer</source>
        <translation>Tempo per rispondere</translation>
    </message>
    <message>
        <source>How long a tool waits for your permission before it is denied</source>
        <translation>Quanto a lungo uno strumento attende il tuo permesso prima che sia negato</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Ripiego</translation>
    </message>
    <message>
        <source>The tools that take over its tasks at a usage limit</source>
        <translation>Gli strumenti che ne rilevano i task al limite di utilizzo</translation>
    </message>
    <message>
        <source>Keep for me</source>
        <translation>Riserva per me</translation>
    </message>
    <message>
        <source>With only this much of its quota left, it takes no new task</source>
        <translation>Quando della sua quota resta solo questo, non prende nuovi task</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Basato su</translation>
    </message>
    <message>
        <source>The built-in tool that it works like, or acp</source>
        <translation>Lo strumento integrato a cui equivale, oppure acp</translation>
    </message>
    <message>
        <source>Most memory</source>
        <translation>Memoria massima</translation>
    </message>
    <message>
        <source>On Linux, a run that takes more is ended</source>
        <translation>Su Linux, un&apos;esecuzione che ne usa di più viene terminata</translation>
    </message>
    <message>
        <source>Confine my runs</source>
        <translation>Confina le mie esecuzioni</translation>
    </message>
    <message>
        <source>Shown when confined</source>
        <translation>Visibili se confinato</translation>
    </message>
    <message>
        <source>More folders that confined runs may read, such as a toolchain</source>
        <translation>Altre cartelle leggibili dalle esecuzioni confinate, come una toolchain</translation>
    </message>
    <message>
        <source>Keeps your new tasks, except Griglia&apos;s, from your files</source>
        <translation>Tiene i nuovi task, tranne quelli di Griglia, lontani dai tuoi file</translation>
    </message>
</context>
<context>
    <name>TranscriptEntry</name>
    <message>
        <source>Thinking</source>
        <translation>Ragionamento</translation>
    </message>
    <message>
        <source>Error output</source>
        <translation>Output di errore</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Risultato di %1</translation>
    </message>
    <message>
        <source>Show all of it…</source>
        <translation>Mostra tutto…</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Richiesta</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (non riuscito)</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Connected</source>
        <translation>Connesso</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perso di recente</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Disconnesso</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Pubblico</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privato</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Connessione…</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1, in pausa</translation>
    </message>
    <message>
        <source>The server does not answer. The runs go on, and Hostler keeps trying.</source>
        <translation>Il server non risponde. Le esecuzioni continuano, e Hostler continua a provare.</translation>
    </message>
    <message>
        <source>The sign-in no longer works.</source>
        <translation>L&apos;accesso non funziona più.</translation>
    </message>
    <message>
        <source>Waiting for the keychain. Unlock it.</source>
        <translation>In attesa del portachiavi. Sbloccalo.</translation>
    </message>
    <message>
        <source>The workspace was deleted, or you are no longer a member.</source>
        <translation>Il workspace è stato eliminato, o non ne fai più parte.</translation>
    </message>
    <message>
        <source>There is no AI tool to offer. Install one.</source>
        <translation>Non c&apos;è nessuno strumento di IA da offrire. Installane uno.</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Scartato</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>In coda</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>Fatto in parte</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Completato</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallito</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Annullato</translation>
    </message>
    <message>
        <source>Some of the agent&apos;s actions were refused.</source>
        <translation>Alcune azioni dell&apos;agente sono state rifiutate.</translation>
    </message>
    <message>
        <source>The agent&apos;s actions were refused.</source>
        <translation>Le azioni dell&apos;agente sono state rifiutate.</translation>
    </message>
    <message>
        <source>The tool failed.</source>
        <translation>Lo strumento è terminato con un errore.</translation>
    </message>
    <message>
        <source>The tool could not be started.</source>
        <translation>Non è stato possibile avviare lo strumento.</translation>
    </message>
    <message>
        <source>The run took longer than the settings allow.</source>
        <translation>L&apos;esecuzione è durata più di quanto consentono le impostazioni.</translation>
    </message>
    <message>
        <source>The tool was silent for longer than the settings allow.</source>
        <translation>Lo strumento ha taciuto più di quanto consentono le impostazioni.</translation>
    </message>
    <message>
        <source>The tool printed too much.</source>
        <translation>Lo strumento ha scritto troppo.</translation>
    </message>
    <message>
        <source>The run was interrupted.</source>
        <translation>L&apos;esecuzione è stata interrotta.</translation>
    </message>
    <message>
        <source>The run&apos;s record is damaged.</source>
        <translation>La registrazione dell&apos;esecuzione è danneggiata.</translation>
    </message>
    <message>
        <source>The tool could not go on with its session.</source>
        <translation>Lo strumento non ha potuto continuare la sua sessione.</translation>
    </message>
    <message>
        <source>The tool reached its usage limit.</source>
        <translation>Lo strumento ha raggiunto il limite di utilizzo.</translation>
    </message>
    <message>
        <source>The tool is signed out.</source>
        <translation>Lo strumento non ha effettuato l&apos;accesso.</translation>
    </message>
    <message>
        <source>You did not allow it.</source>
        <translation>Non lo hai consentito.</translation>
    </message>
    <message>
        <source>It waited too long to start.</source>
        <translation>Ha aspettato troppo per partire.</translation>
    </message>
    <message>
        <source>%1 has reached its usage limit. Its tasks resume at %2.</source>
        <translation>%1 ha raggiunto il limite di utilizzo. I suoi task riprendono alle %2.</translation>
    </message>
    <message>
        <source>%1 has reached its usage limit.</source>
        <translation>%1 ha raggiunto il limite di utilizzo.</translation>
    </message>
    <message>
        <source>%1 is signed out.</source>
        <translation>%1 non ha effettuato l&apos;accesso.</translation>
    </message>
    <message>
        <source>%1 is signed out. Sign in with: %2</source>
        <translation>%1 non ha effettuato l&apos;accesso. Accedi con: %2</translation>
    </message>
    <message>
        <source>Hostler is paused, and starts no task.</source>
        <translation>Hostler è in pausa e non avvia nessun task.</translation>
    </message>
    <message>
        <source>Hostler lets the live runs finish, and then stops.</source>
        <translation>Hostler lascia finire le esecuzioni in corso, poi si ferma.</translation>
    </message>
    <message>
        <source>The settings cannot be read, so no task starts.</source>
        <translation>Le impostazioni non sono leggibili, quindi non parte nessun task.</translation>
    </message>
    <message>
        <source>Hostler cannot record its runs: %1</source>
        <translation>Hostler non riesce a registrare le esecuzioni: %1</translation>
    </message>
    <message>
        <source>The agent “%1” of %2 wants to run here</source>
        <translation>L&apos;agente “%1” di %2 vuole lavorare qui</translation>
    </message>
    <message>
        <source>The custom runtime “%1” wants to run a command here</source>
        <translation>Il runtime personalizzato “%1” vuole eseguire un comando qui</translation>
    </message>
    <message>
        <source>The project “%1” wants to work in a folder here</source>
        <translation>Il progetto “%1” vuole lavorare in una cartella qui</translation>
    </message>
    <message>
        <source>%1 in, %2 out, %3 from cache</source>
        <translation>%1 in ingresso, %2 in uscita, %3 dalla cache</translation>
    </message>
    <message>
        <source>%1, about US$%2</source>
        <translation>%1, circa %2 USD</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>meno di un minuto</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>just now</source>
        <translation>adesso</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>%1 min fa</translation>
    </message>
    <message>
        <source>The agent ended without closing the task on the board.</source>
        <translation>L&apos;agente ha finito senza chiudere il task sulla board.</translation>
    </message>
    <message>
        <source>The disk is nearly full, so no task starts.</source>
        <translation>Il disco è quasi pieno, quindi non parte alcun task.</translation>
    </message>
    <message>
        <source>The rest of the quota of %1 is kept for you. Its tasks resume at %2.</source>
        <translation>Il resto della quota di %1 è riservato a te. I suoi task riprendono alle %2.</translation>
    </message>
    <message>
        <source>%1 asks for a permission</source>
        <translation>%1 chiede un permesso</translation>
    </message>
    <message>
        <source>%1% of its quota used, until %2</source>
        <translation>%1% della quota usato, fino alle %2</translation>
    </message>
    <message>
        <source>The run took more memory than its limit.</source>
        <translation>L&apos;esecuzione ha usato più memoria del suo limite.</translation>
    </message>
    <message>
        <source>%2 wants to start the agent “%1” here</source>
        <translation>%2 vuole avviare qui l&apos;agente “%1”</translation>
    </message>
</context>
<context>
    <name>hostler::ui::AddBoardDialog</name>
    <message>
        <source>Take over the id, login and settings of the stock daemon</source>
        <translation>Rileva id, accesso e impostazioni del daemon originale</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copia il link</translation>
    </message>
    <message>
        <source>Connect a board</source>
        <translation>Collega una board</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatico</translation>
    </message>
    <message>
        <source>Leave empty to sign in with your browser</source>
        <translation>Lascia vuoto per accedere con il browser</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Server</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Workspace</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Each AI tool on this machine becomes a private runtime of the workspace: only you can create agents on it.</source>
        <translation>Ogni strumento di IA di questa macchina diventa un runtime privato del workspace: solo tu puoi crearci agenti.</translation>
    </message>
    <message>
        <source>This address is not https, so your token and the tasks cross the network in the clear.</source>
        <translation>Questo indirizzo non è https, quindi il tuo token e i task attraversano la rete in chiaro.</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Accedi</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Richiesta al server…</translation>
    </message>
    <message>
        <source>Sign in with your browser. Hostler waits for it.</source>
        <translation>Accedi con il browser. Hostler ti aspetta.</translation>
    </message>
    <message>
        <source>No browser could be opened. Copy the link, and open it in one.</source>
        <translation>Non è stato possibile aprire un browser. Copia il link e aprilo tu.</translation>
    </message>
    <message>
        <source>You are signed in. Choose the workspace.</source>
        <translation>Accesso effettuato. Scegli il workspace.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Collega</translation>
    </message>
    <message>
        <source>Registering this machine…</source>
        <translation>Registrazione di questa macchina…</translation>
    </message>
    <message>
        <source>A Griglia application instead…</source>
        <translation>Un&apos;applicazione Griglia…</translation>
    </message>
</context>
<context>
    <name>hostler::ui::Application</name>
    <message>
        <source>Open</source>
        <translation>Apri</translation>
    </message>
    <message>
        <source>Quit Hostler?</source>
        <translation>Uscire da Hostler?</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) not finished yet.</source>
        <translation>
            <numerusform>%n task non è ancora finito.</numerusform>
            <numerusform>%n task non sono ancora finiti.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hostler can go on working in the background, with no icon. If you stop it, the live runs are interrupted, and resume at its next start. Nothing is lost either way.</source>
        <translation>Hostler può continuare a lavorare in background, senza icona. Se lo fermi, le esecuzioni in corso vengono interrotte e riprendono al prossimo avvio. In nessun caso si perde qualcosa.</translation>
    </message>
    <message>
        <source>&amp;Keep working</source>
        <translation>&amp;Continua a lavorare</translation>
    </message>
    <message>
        <source>&amp;Stop the runs</source>
        <translation>&amp;Ferma le esecuzioni</translation>
    </message>
    <message>
        <source>Your boards can still send tasks.</source>
        <translation>Le tue board possono ancora inviare task.</translation>
    </message>
    <message>
        <source>&amp;Stop Hostler</source>
        <translation>&amp;Ferma Hostler</translation>
    </message>
</context>
<context>
    <name>hostler::ui::AutostartField</name>
    <message>
        <source>Start Hostler when I log in</source>
        <translation>Avvia Hostler al mio accesso</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Ripara</translation>
    </message>
    <message>
        <source>It keeps the PATH that it has now, to find the AI tools</source>
        <translation>Conserva il PATH attuale, per trovare gli strumenti di IA</translation>
    </message>
</context>
<context>
    <name>hostler::ui::BoardCard</name>
    <message>
        <source>Sign in again…</source>
        <translation>Accedi di nuovo…</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Prova la connessione</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Rimuovi…</translation>
    </message>
    <message numerus="yes">
        <source>%n runtime(s) on this machine</source>
        <translation>
            <numerusform>%n runtime su questa macchina</numerusform>
            <numerusform>%n runtime su questa macchina</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queued</source>
        <translation>
            <numerusform>%n in coda</numerusform>
            <numerusform>%n in coda</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) to deliver</source>
        <translation>
            <numerusform>%n risultato da consegnare</numerusform>
            <numerusform>%n risultati da consegnare</numerusform>
        </translation>
    </message>
    <message>
        <source>Signed in to %1 as %2. The token is in the keychain.</source>
        <translation>Accesso a %1 come %2. Il token è nel portachiavi.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>The server answered in %1 ms, and the sign-in works.</source>
        <translation>Il server ha risposto in %1 ms, e l&apos;accesso funziona.</translation>
    </message>
    <message numerus="yes">
        <source>The board will never get %n result(s) still to deliver. You can still read them here.</source>
        <translation>
            <numerusform>La board non riceverà mai %n risultato ancora da consegnare. Potrai comunque leggerlo qui.</numerusform>
            <numerusform>La board non riceverà mai %n risultati ancora da consegnare. Potrai comunque leggerli qui.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove this board?</source>
        <translation>Rimuovere questa board?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifica…</translation>
    </message>
    <message>
        <source>The Griglia application in %1</source>
        <translation>L&apos;applicazione Griglia in %1</translation>
    </message>
    <message>
        <source>Asking the board…</source>
        <translation>Richiesta alla board…</translation>
    </message>
    <message>
        <source>The board answered in %1 ms.</source>
        <translation>La board ha risposto in %1 ms.</translation>
    </message>
    <message>
        <source>This machine takes no more tasks from %1. Nothing in its folder is touched.</source>
        <translation>Questa macchina non prende più task da %1. Nella sua cartella non viene toccato nulla.</translation>
    </message>
    <message>
        <source>Signed in to %1 as %2. The token is in a file that only you can read, and in no keychain.</source>
        <translation>Accesso a %1 come %2. Il token è in un file che solo tu puoi leggere, non in un portachiavi.</translation>
    </message>
    <message>
        <source>This machine takes no more tasks from %1. The work of its tasks stays. With the last workspace of a server, Hostler signs out of it.</source>
        <translation>Questa macchina non prende più task da %1. Il lavoro dei suoi task resta. Con l&apos;ultimo workspace di un server, Hostler esce da quel server.</translation>
    </message>
    <message>
        <source>Guests…</source>
        <translation>Ospiti…</translation>
    </message>
</context>
<context>
    <name>hostler::ui::BoardsPage</name>
    <message>
        <source>No board is connected</source>
        <translation>Nessuna board collegata</translation>
    </message>
    <message>
        <source>Connect a board</source>
        <translation>Collega una board</translation>
    </message>
    <message>
        <source>Connect a Multica or Jiraya workspace or a Griglia application, and its agents can work on this machine.</source>
        <translation>Collega un workspace Multica o Jiraya o un&apos;applicazione Griglia, e i suoi agenti potranno lavorare su questa macchina.</translation>
    </message>
    <message>
        <source>Connect a workspace…</source>
        <translation>Collega un workspace…</translation>
    </message>
    <message>
        <source>Connect a Griglia application…</source>
        <translation>Collega un&apos;applicazione Griglia…</translation>
    </message>
</context>
<context>
    <name>hostler::ui::ChangesView</name>
    <message>
        <source>not committed</source>
        <translation>senza commit</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Ricontrolla</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>File modificati</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Reading the changes…</source>
        <translation>Lettura delle modifiche…</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Scartato</translation>
    </message>
    <message>
        <source>Its folder and branch were removed. Retry starts it anew.</source>
        <translation>La sua cartella e il suo branch sono stati rimossi. Con Riprova riparte da capo.</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Nessuna modifica</translation>
    </message>
    <message>
        <source>The task has not started.</source>
        <translation>Il task non è partito.</translation>
    </message>
    <message>
        <source>It works in your own folder</source>
        <translation>Lavora nella tua cartella</translation>
    </message>
    <message>
        <source>Its changes cannot be told from yours. Open the folder to see them.</source>
        <translation>Le sue modifiche non si distinguono dalle tue. Apri la cartella per vederle.</translation>
    </message>
    <message>
        <source>The changes cannot be read</source>
        <translation>Impossibile leggere le modifiche</translation>
    </message>
    <message>
        <source>A binary or very large file.</source>
        <translation>Un file binario o molto grande.</translation>
    </message>
    <message>
        <source>Left out, because the diff is too large. See it in the folder.</source>
        <translation>Omesso, perché il diff è troppo grande. Guardalo nella cartella.</translation>
    </message>
    <message>
        <source>The agent changed no file. Its answer is in the transcript.</source>
        <translation>L&apos;agente non ha modificato nessun file. La sua risposta è nella trascrizione.</translation>
    </message>
    <message>
        <source>The agent has not changed a file yet.</source>
        <translation>L&apos;agente non ha ancora modificato nessun file.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n file</numerusform>
            <numerusform>%n file</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s)</source>
        <translation>
            <numerusform>%n commit</numerusform>
            <numerusform>%n commit</numerusform>
        </translation>
    </message>
    <message>
        <source>There is more work, which no diff shows, inside: %1</source>
        <translation>C&apos;è altro lavoro, che nessun diff mostra, dentro: %1</translation>
    </message>
</context>
<context>
    <name>hostler::ui::CustomRuntimeDialog</name>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>Add a custom runtime</source>
        <translation>Aggiungi un runtime personalizzato</translation>
    </message>
    <message>
        <source>A program on PATH, with no arguments</source>
        <translation>Un programma nel PATH, senza argomenti</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Uno per riga</translation>
    </message>
    <message>
        <source>Workspace</source>
        <translation>Workspace</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Base tool</source>
        <translation>Strumento di base</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Fixed arguments</source>
        <translation>Argomenti fissi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>For a wrapper or a fork of a supported tool. Each machine of the workspace that has the command can offer it.</source>
        <translation>Per un wrapper o un fork di uno strumento supportato. Ogni macchina del workspace che ha il comando può offrirlo.</translation>
    </message>
</context>
<context>
    <name>hostler::ui::DiskPage</name>
    <message>
        <source>Can be freed.</source>
        <translation>Si può liberare.</translation>
    </message>
    <message>
        <source>%1 Kept until %2.</source>
        <translation>%1 Scadenza: %2.</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Misura di nuovo</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Pulisci</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Apri la cartella</translation>
    </message>
    <message>
        <source>Show the run</source>
        <translation>Mostra l&apos;esecuzione</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Cartelle</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Cartella</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensione</translation>
    </message>
    <message>
        <source>To free</source>
        <translation>Da liberare</translation>
    </message>
    <message>
        <source>Why it is kept</source>
        <translation>Perché resta</translation>
    </message>
    <message>
        <source>No run has a folder</source>
        <translation>Nessuna esecuzione ha una cartella</translation>
    </message>
    <message>
        <source>Each task works in a folder of its own, which goes once its work is safe.</source>
        <translation>Ogni task lavora in una sua cartella, che viene rimossa quando il lavoro è al sicuro.</translation>
    </message>
    <message>
        <source>New task…</source>
        <translation>Nuovo task…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Misurazione…</translation>
    </message>
    <message>
        <source>Cleaning up…</source>
        <translation>Pulizia in corso…</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>Spazio liberato: %1.</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Esecuzioni: %1</translation>
    </message>
    <message>
        <source>History and logs: %1</source>
        <translation>Cronologia e log: %1</translation>
    </message>
    <message>
        <source>Free on the disk: %1</source>
        <translation>Liberi sul disco: %1</translation>
    </message>
    <message>
        <source>Free %1</source>
        <translation>Libera %1</translation>
    </message>
    <message>
        <source>Nothing to free</source>
        <translation>Niente da liberare</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Cloni</translation>
    </message>
    <message>
        <source>Local tasks</source>
        <translation>Task locali</translation>
    </message>
</context>
<context>
    <name>hostler::ui::GrigliaDialog</name>
    <message>
        <source>As in the settings</source>
        <translation>Come nelle impostazioni</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Collega</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Salva comunque</translation>
    </message>
    <message>
        <source>Connect a Griglia application</source>
        <translation>Collega un&apos;applicazione Griglia</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>The agent works in the application&apos;s own folder, as you, on each task that the board opens for it.</source>
        <translation>L&apos;agente lavora nella cartella dell&apos;applicazione, con il tuo utente, su ogni task che la board gli apre.</translation>
    </message>
    <message>
        <source>The tool named like the agent</source>
        <translation>Lo strumento che ha il nome dell&apos;agente</translation>
    </message>
    <message>
        <source>A command of my own</source>
        <translation>Un comando personalizzato</translation>
    </message>
    <message>
        <source>PHP on this machine</source>
        <translation>PHP su questa macchina</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Applicazione</translation>
    </message>
    <message>
        <source>The folder that has artisan</source>
        <translation>La cartella che contiene artisan</translation>
    </message>
    <message>
        <source>Its key on the board, such as codex</source>
        <translation>La sua chiave sulla board, come codex</translation>
    </message>
    <message>
        <source>That of Hostler</source>
        <translation>Quello di Hostler</translation>
    </message>
    <message>
        <source>10 s, and faster around a run</source>
        <translation>10 s, e più spesso attorno a un&apos;esecuzione</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Strumento</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modello</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Effort</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Trasporto</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation>Esecuzioni simultanee</translation>
    </message>
    <message>
        <source>Poll every</source>
        <translation>Interroga ogni</translation>
    </message>
    <message>
        <source>Retry after</source>
        <translation>Riprova dopo</translation>
    </message>
    <message>
        <source>Asking the board…</source>
        <translation>Richiesta alla board…</translation>
    </message>
    <message>
        <source>Docker, or else PHP here</source>
        <translation>Docker, altrimenti PHP locale</translation>
    </message>
</context>
<context>
    <name>hostler::ui::GuestsDialog</name>
    <message>
        <source>Guests on %1</source>
        <translation>Ospiti su %1</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Membro</translation>
    </message>
    <message>
        <source>Their agents</source>
        <translation>I suoi agenti</translation>
    </message>
    <message>
        <source>Your agents, when they ask</source>
        <translation>I tuoi agenti, su sua richiesta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>A confined run cannot read your files or use your credentials. It does use the network and the AI tool&apos;s login. A trusted run can do all that you can.</source>
        <translation>Un&apos;esecuzione confinata non può leggere i tuoi file né usare le tue credenziali. Usa però la rete e l&apos;accesso dello strumento di IA. Un&apos;esecuzione fidata può fare tutto ciò che puoi fare tu.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Fidati</translation>
    </message>
    <message>
        <source>Confine</source>
        <translation>Confina</translation>
    </message>
    <message>
        <source>Ask me each time</source>
        <translation>Chiedimi ogni volta</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Rifiuta</translation>
    </message>
    <message>
        <source>This machine cannot confine a run, so you are asked instead. %1</source>
        <translation>Questa macchina non può confinare un&apos;esecuzione, quindi ti viene chiesto. %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Tutti</translation>
    </message>
    <message>
        <source>As everyone: %1</source>
        <translation>Come tutti: %1</translation>
    </message>
</context>
<context>
    <name>hostler::ui::MainWindow</name>
    <message>
        <source>Runs</source>
        <translation>Esecuzioni</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Richieste</translation>
    </message>
    <message>
        <source>Runtimes</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagine</translation>
    </message>
    <message>
        <source>Start Hostler</source>
        <translation>Avvia Hostler</translation>
    </message>
    <message>
        <source>&amp;New task…</source>
        <translation>&amp;Nuovo task…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Impostazioni…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Hostler is not running</source>
        <translation>Hostler non è in esecuzione</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Avvio…</translation>
    </message>
    <message>
        <source>It takes no task. Your runs and their work are kept.</source>
        <translation>Non prende nessun task. Le tue esecuzioni e il loro lavoro sono conservati.</translation>
    </message>
    <message>
        <source>Requests (%1)</source>
        <translation>Richieste (%1)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Esamina</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Mostra la board</translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation>Accedi di nuovo…</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Apri le impostazioni</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copia il comando</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Prova ora</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Show the disk</source>
        <translation>Mostra il disco</translation>
    </message>
</context>
<context>
    <name>hostler::ui::NewTaskDialog</name>
    <message>
        <source>As in the settings</source>
        <translation>Come nelle impostazioni</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Esegui</translation>
    </message>
    <message>
        <source>New task</source>
        <translation>Nuovo task</translation>
    </message>
    <message>
        <source>What should the agent do?</source>
        <translation>Che cosa deve fare l&apos;agente?</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>A folder with a git repository</source>
        <translation>Una cartella con un repository git</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Strumento</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modello</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Effort</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>The agent works on a branch of its own, from the last commit. Your checkout is not touched until you apply the work.</source>
        <translation>L&apos;agente lavora su un branch tutto suo, a partire dall&apos;ultimo commit. Il tuo checkout non viene toccato finché non applichi il lavoro.</translation>
    </message>
    <message>
        <source>Choose the folder of the repository to work on.</source>
        <translation>Scegli la cartella del repository su cui lavorare.</translation>
    </message>
    <message>
        <source>Start Hostler</source>
        <translation>Avvia Hostler</translation>
    </message>
    <message>
        <source>Hostler is not running</source>
        <translation>Hostler non è in esecuzione</translation>
    </message>
</context>
<context>
    <name>hostler::ui::Notifier</name>
    <message>
        <source>Needs you</source>
        <translation>Ha bisogno di te</translation>
    </message>
    <message>
        <source>Usage limit</source>
        <translation>Limite di utilizzo</translation>
    </message>
    <message>
        <source>No connection to %1</source>
        <translation>Nessuna connessione con %1</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) went wrong</source>
        <translation>
            <numerusform>%n task è andato male</numerusform>
            <numerusform>%n task sono andati male</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) finished</source>
        <translation>
            <numerusform>%n task completato</numerusform>
            <numerusform>%n task completati</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e un altro</numerusform>
            <numerusform>e altri %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hostler::ui::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RequestsPage</name>
    <message>
        <source>Nothing waits for you</source>
        <translation>Niente ti aspetta</translation>
    </message>
    <message>
        <source>See the runs</source>
        <translation>Vedi le esecuzioni</translation>
    </message>
    <message>
        <source>Answers that stand</source>
        <translation>Risposte permanenti</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>Su %1.</translation>
    </message>
    <message>
        <source>On %1. You set it up, but another member may have changed it since.</source>
        <translation>Su %1. L&apos;hai configurato tu, ma un altro membro potrebbe averlo cambiato.</translation>
    </message>
    <message>
        <source>On %1. %2 set it up.</source>
        <translation>Su %1. L&apos;ha configurato %2.</translation>
    </message>
    <message>
        <source>%1 asked: %2</source>
        <translation>%1 ha chiesto: %2</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Consenti</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Consenti sempre</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Nega</translation>
    </message>
    <message>
        <source>Always deny</source>
        <translation>Nega sempre</translation>
    </message>
    <message>
        <source>Read the task</source>
        <translation>Leggi il task</translation>
    </message>
    <message>
        <source>the agents of %1</source>
        <translation>gli agenti di %1</translation>
    </message>
    <message>
        <source>Always allowed on %1: %2</source>
        <translation>Sempre consentito su %1: %2</translation>
    </message>
    <message>
        <source>Always denied on %1: %2</source>
        <translation>Sempre negato su %1: %2</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Dimentica</translation>
    </message>
    <message>
        <source>The command would run as you, at once for its version and then for each of its tasks. Without “Always”, you are asked again when Hostler restarts.</source>
        <translation>Il comando girerebbe con il tuo utente, subito per la sua versione e poi per ogni suo task. Senza “Sempre”, ti viene chiesto di nuovo al riavvio di Hostler.</translation>
    </message>
    <message>
        <source>Agents would read and change the files there, and could post them on the board.</source>
        <translation>Gli agenti leggerebbero e modificherebbero i file che contiene, e potrebbero pubblicarli sulla board.</translation>
    </message>
    <message>
        <source>Another member&apos;s agent, command or folder needs your yes, and so does a tool that wants to do more than its mode allows.</source>
        <translation>L&apos;agente, il comando o la cartella di un altro membro richiede il tuo sì, e così uno strumento che vuole fare più di quanto la sua modalità consente.</translation>
    </message>
    <message>
        <source>The task: %1</source>
        <translation>Il task: %1</translation>
    </message>
    <message>
        <source>It would be done as you. If you do not answer in time, it is denied and the run goes on. “Always” covers exactly this, in every task of this board.</source>
        <translation>Verrebbe fatto a tuo nome. Se non rispondi in tempo, viene negato e l&apos;esecuzione prosegue. “Sempre” vale esattamente per questo, in ogni task di questa board.</translation>
    </message>
    <message>
        <source>the runs that %1 asks for</source>
        <translation>le esecuzioni richieste da %1</translation>
    </message>
    <message>
        <source>Unless a rule confines it, it would run as you, and could read and change your files and credentials. “Always” trusts this person from now on.</source>
        <translation>Se nessuna regola lo confina, girerebbe con il tuo utente e potrebbe leggere e modificare i tuoi file e le tue credenziali. Con “Sempre” ti fidi di questa persona d&apos;ora in poi.</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RunActions</name>
    <message>
        <source>Cancel the run</source>
        <translation>Annulla l&apos;esecuzione</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Applica</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Apri la cartella</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <translation>Apri sulla board</translation>
    </message>
    <message>
        <source>No browser could be opened for %1</source>
        <translation>Non è stato possibile aprire un browser per %1</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Scarta…</translation>
    </message>
    <message>
        <source>Bring the work onto the branch that is checked out in %1</source>
        <translation>Porta il lavoro sul branch attivo in %1</translation>
    </message>
    <message>
        <source>This removes the folder and the branch of “%1”.</source>
        <translation>Vengono rimossi la cartella e il branch di “%1”.</translation>
    </message>
    <message>
        <source>Its run is cancelled first.</source>
        <translation>Prima viene annullata la sua esecuzione.</translation>
    </message>
    <message>
        <source>Discard this task?</source>
        <translation>Scartare questo task?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Scarta</translation>
    </message>
    <message>
        <source>Discard and lose the work</source>
        <translation>Scarta e perdi il lavoro</translation>
    </message>
    <message>
        <source>Hostler cannot tell what would be lost. %1</source>
        <translation>Hostler non può stabilire che cosa andrebbe perso. %1</translation>
    </message>
    <message>
        <source>Nothing would be lost: it has no work that exists only there.</source>
        <translation>Non andrebbe perso nulla: non ha lavoro che esista solo lì.</translation>
    </message>
    <message>
        <source>You would lose:</source>
        <translation>Perderesti:</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s) that no other branch has</source>
        <translation>
            <numerusform>%n commit che nessun altro branch contiene</numerusform>
            <numerusform>%n commit che nessun altro branch contiene</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>uncommitted changes to %n file(s): %1</source>
        <translation>
            <numerusform>modifiche senza commit a %n file: %1</numerusform>
            <numerusform>modifiche senza commit a %n file: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>uncommitted or unpushed work inside %1</source>
        <translation>lavoro senza commit o senza push dentro %1</translation>
    </message>
    <message>
        <source>The folder has been cleaned up. The work is on the branch %1.</source>
        <translation>La cartella è stata rimossa dalla pulizia. Il lavoro è sul branch %1.</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RunView</name>
    <message>
        <source>Transcript</source>
        <translation>Trascrizione</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifiche</translation>
    </message>
    <message>
        <source>Views of the run</source>
        <translation>Viste dell&apos;esecuzione</translation>
    </message>
    <message>
        <source>Reply, to go on in the same session</source>
        <translation>Rispondi, per continuare nella stessa sessione</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>La tua risposta</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Rispondi</translation>
    </message>
    <message>
        <source>Asked by you in %1 (%2)</source>
        <translation>Chiesto da te in %1 (%2)</translation>
    </message>
    <message>
        <source>Asked on %1 (%2)</source>
        <translation>Chiesto su %1 (%2)</translation>
    </message>
    <message>
        <source>Asked by %1 on %2 (%3)</source>
        <translation>Chiesto da %1 su %2 (%3)</translation>
    </message>
    <message>
        <source>Tokens: %1</source>
        <translation>Token: %1</translation>
    </message>
    <message>
        <source>It waits for your answer to a request.</source>
        <translation>Attende la tua risposta a una richiesta.</translation>
    </message>
    <message>
        <source>It waits for its turn.</source>
        <translation>Attende il suo turno.</translation>
    </message>
    <message>
        <source>The board does not have the result yet.</source>
        <translation>La board non ha ancora il risultato.</translation>
    </message>
    <message>
        <source>The board did not take the result. It is kept here.</source>
        <translation>La board non ha accettato il risultato. È conservato qui.</translation>
    </message>
    <message>
        <source>Its exit code was %1.</source>
        <translation>Il codice di uscita era %1.</translation>
    </message>
    <message>
        <source>confined</source>
        <translation>confinato</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RunsPage</name>
    <message>
        <source>No run matches</source>
        <translation>Nessuna esecuzione corrisponde</translation>
    </message>
    <message>
        <source>The search covers titles, ids, tools, boards and people.</source>
        <translation>La ricerca comprende titoli, id, strumenti, board e persone.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Cancella la ricerca</translation>
    </message>
    <message>
        <source>The runs cannot be read</source>
        <translation>Impossibile leggere le esecuzioni</translation>
    </message>
    <message>
        <source>Search runs</source>
        <translation>Cerca nelle esecuzioni</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Esecuzioni</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RuntimePanel</name>
    <message>
        <source>%1 on %2, owned by %3</source>
        <translation>%1 su %2, di %3</translation>
    </message>
    <message>
        <source>Only its owner, %1, can change who may use it.</source>
        <translation>Solo il proprietario, %1, può cambiare chi può usarlo.</translation>
    </message>
    <message>
        <source>Any member of the workspace can create agents on it.</source>
        <translation>Ogni membro del workspace può crearci agenti.</translation>
    </message>
    <message>
        <source>Only you can create agents on it.</source>
        <translation>Solo tu puoi crearci agenti.</translation>
    </message>
    <message>
        <source>Any member of %1 will be able to create agents on “%2”.</source>
        <translation>Ogni membro di %1 potrà creare agenti su “%2”.</translation>
    </message>
    <message>
        <source>Make it public in the workspace?</source>
        <translation>Renderlo pubblico nel workspace?</translation>
    </message>
    <message>
        <source>Make it public</source>
        <translation>Rendi pubblico</translation>
    </message>
    <message>
        <source>No agent of another member that you can see is bound to it.</source>
        <translation>Nessun agente di altri membri, tra quelli che puoi vedere, vi è collegato.</translation>
    </message>
    <message>
        <source>These agents of others stay bound to it, and still get tasks:</source>
        <translation>Questi agenti di altri vi restano collegati e ricevono ancora task:</translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation>%1, di %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e un altro</numerusform>
            <numerusform>e altri %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Only you will be able to create agents on “%1”.</source>
        <translation>Solo tu potrai creare agenti su “%1”.</translation>
    </message>
    <message>
        <source>Unless you are an admin, the server hides the private agents of others from you. Those stay bound too.</source>
        <translation>Se non sei un amministratore, il server ti nasconde gli agenti privati degli altri. Anche quelli restano collegati.</translation>
    </message>
    <message>
        <source>Make it private?</source>
        <translation>Renderlo privato?</translation>
    </message>
    <message>
        <source>Make it private</source>
        <translation>Rendi privato</translation>
    </message>
    <message>
        <source>Its machine does not offer it: %1</source>
        <translation>La sua macchina non lo offre: %1</translation>
    </message>
    <message>
        <source>%1 on this machine, for a Griglia application</source>
        <translation>%1 su questa macchina, per un&apos;applicazione Griglia</translation>
    </message>
    <message>
        <source>Their agents run on %1 and use your AI subscription. One that is not confined runs as you, and can read and change your files and credentials.</source>
        <translation>I loro agenti girano su %1 e usano il tuo abbonamento di IA. Uno non confinato gira con il tuo utente, e può leggere e modificare i tuoi file e le tue credenziali.</translation>
    </message>
    <message>
        <source>Hostler confines each such run, or asks you where it cannot. The board&apos;s Guests button changes that.</source>
        <translation>Hostler confina ogni esecuzione del genere, o ti chiede dove non può. Il pulsante Ospiti della board lo cambia.</translation>
    </message>
    <message>
        <source>That is another machine. Unless it runs Hostler, they are not confined, nobody is asked first, and they have your rights on the server.</source>
        <translation>È un&apos;altra macchina. Se non usa Hostler, non sono confinati, non viene chiesto a nessuno e hanno i tuoi diritti sul server.</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RuntimesPage</name>
    <message>
        <source>No runtimes yet</source>
        <translation>Ancora nessun runtime</translation>
    </message>
    <message>
        <source>A runtime is one AI tool of one machine, offered to a board.</source>
        <translation>Un runtime è uno strumento di IA di una macchina, offerto a una board.</translation>
    </message>
    <message>
        <source>Connect a board</source>
        <translation>Collega una board</translation>
    </message>
    <message>
        <source>Runtimes</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Ultimo segnale</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versione</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Macchina</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Proprietario</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilità</translation>
    </message>
    <message>
        <source>Add a custom runtime…</source>
        <translation>Aggiungi un runtime personalizzato…</translation>
    </message>
    <message>
        <source>%1 — other machines are shown as last heard of</source>
        <translation>%1 — le altre macchine sono mostrate secondo le ultime notizie</translation>
    </message>
    <message>
        <source>%1 — paused</source>
        <translation>%1 — in pausa</translation>
    </message>
    <message>
        <source>%1, held until %2</source>
        <translation>%1, fermo fino alle %2</translation>
    </message>
    <message>
        <source>%1, held</source>
        <translation>%1, fermo</translation>
    </message>
    <message>
        <source>never</source>
        <translation>mai</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Questa</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
</context>
<context>
    <name>hostler::ui::Session</name>
    <message>
        <source>the local queue</source>
        <translation>coda locale</translation>
    </message>
</context>
<context>
    <name>hostler::ui::SettingField</name>
    <message>
        <source>Nothing</source>
        <translation>Niente</translation>
    </message>
    <message>
        <source>The first one found</source>
        <translation>Il primo trovato</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Nessun limite</translation>
    </message>
    <message>
        <source>Edit the project and run commands</source>
        <translation>Modificare il progetto ed eseguire comandi</translation>
    </message>
    <message>
        <source>Anything, with no sandbox</source>
        <translation>Tutto, senza sandbox</translation>
    </message>
    <message>
        <source>Finished tasks, and problems</source>
        <translation>Task completati e problemi</translation>
    </message>
    <message>
        <source>Only problems</source>
        <translation>Solo i problemi</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Come il sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Set by the variable %1, which overrides this setting.</source>
        <translation>Stabilito dalla variabile %1, che prevale su questa impostazione.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sì</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>None: its tasks wait</source>
        <translation>Nessuno: i suoi task attendono</translation>
    </message>
</context>
<context>
    <name>hostler::ui::SettingsDialog</name>
    <message>
        <source>Settings of %1</source>
        <translation>Impostazioni di %1</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Esecuzioni</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Strumenti</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Desktop</translation>
    </message>
    <message>
        <source>Groups of settings</source>
        <translation>Gruppi di impostazioni</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Apri il file</translation>
    </message>
    <message>
        <source>A change is saved at once, and applies to the next run.</source>
        <translation>Ogni modifica è salvata subito e vale dalla prossima esecuzione.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Strumento</translation>
    </message>
    <message>
        <source>Start Hostler to see its tools.</source>
        <translation>Avvia Hostler per vedere i suoi strumenti.</translation>
    </message>
    <message>
        <source>Found at %1</source>
        <translation>Trovato in %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Non trovato</translation>
    </message>
    <message>
        <source>Not found. Install it with: %1</source>
        <translation>Non trovato. Installalo con: %1</translation>
    </message>
    <message>
        <source>The tool&apos;s own</source>
        <translation>Quello dello strumento</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Autostart</source>
        <translation>Avvio automatico</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versione</translation>
    </message>
</context>
<context>
    <name>hostler::ui::TranscriptView</name>
    <message>
        <source>Go to the end</source>
        <translation>Vai alla fine</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Trascrizione</translation>
    </message>
</context>
<context>
    <name>hostler::ui::Tray</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e un altro</numerusform>
            <numerusform>e altri %n</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;New task…</source>
        <translation>&amp;Nuovo task…</translation>
    </message>
    <message>
        <source>&amp;Open Hostler</source>
        <translation>&amp;Apri Hostler</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Impostazioni…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>How to update to %1…</source>
        <translation>Come aggiornare alla %1…</translation>
    </message>
    <message>
        <source>Update now</source>
        <translation>Aggiorna ora</translation>
    </message>
</context>
<context>
    <name>hostler::ui::UpdateBox</name>
    <message>
        <source>Update to %1</source>
        <translation>Aggiorna alla %1</translation>
    </message>
    <message>
        <source>Check for updates</source>
        <translation>Cerca aggiornamenti</translation>
    </message>
    <message>
        <source>Hostler is not running</source>
        <translation>Hostler non è in esecuzione</translation>
    </message>
</context>
<context>
    <name>hostler::ui::Welcome</name>
    <message>
        <source>Run a task here</source>
        <translation>Esegui un task qui</translation>
    </message>
    <message>
        <source>Connect a board</source>
        <translation>Collega una board</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Ricontrolla</translation>
    </message>
    <message>
        <source>Welcome to Hostler</source>
        <translation>Ti diamo il benvenuto in Hostler</translation>
    </message>
    <message>
        <source>Hostler runs AI coding tools on your tasks, each in a folder of its own. A run survives a crash or a restart, and nothing that it made is lost.</source>
        <translation>Hostler esegue strumenti di IA per programmare sui tuoi task, ciascuno in una cartella propria. Un&apos;esecuzione sopravvive a un crash o a un riavvio, e nulla di ciò che ha prodotto va perso.</translation>
    </message>
    <message>
        <source>Install one of these tools first.</source>
        <translation>Prima installa uno di questi strumenti.</translation>
    </message>
    <message>
        <source>Give a tool a task in one of your repositories, or take tasks from a board.</source>
        <translation>Affida a uno strumento un task in un tuo repository, oppure prendi i task da una board.</translation>
    </message>
    <message>
        <source>A board is connected. Assign a task to an agent there, and it shows up here.</source>
        <translation>Una board è collegata. Assegna lì un task a un agente, e comparirà qui.</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>Accesso effettuato</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Non trovato</translation>
    </message>
    <message>
        <source>Not found. Install it with: %1</source>
        <translation>Non trovato. Installalo con: %1</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Trovato</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verifica…</translation>
    </message>
    <message>
        <source>Signed out. Sign in with: %1</source>
        <translation>Accesso non effettuato. Accedi con: %1</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copia il comando</translation>
    </message>
</context>
</TS>
