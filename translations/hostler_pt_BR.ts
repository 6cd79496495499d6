<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>BrowserLogin</name>
    <message>
        <source>This is not the sign-in that Hostler is waiting for.</source>
        <translation>Este não é o login que o Hostler está esperando.</translation>
    </message>
    <message>
        <source>Hostler is signed in. You can close this tab.</source>
        <translation>O Hostler está conectado. Você pode fechar esta aba.</translation>
    </message>
</context>
<context>
    <name>Engine</name>
    <message>
        <source>No workspace is set up. Add one with: %1</source>
        <translation>Nenhum workspace está configurado. Adicione um com: %1</translation>
    </message>
    <message>
        <source>Hostler is not signed in to %1.</source>
        <translation>O Hostler não fez login em %1.</translation>
    </message>
    <message>
        <source>The server does not take this token. Make a new one in its settings.</source>
        <translation>O servidor não aceita este token. Crie um novo nas configurações dele.</translation>
    </message>
    <message>
        <source>%1 Check that %2 is the address of the API, not of the web app.</source>
        <translation>%1 Verifique se %2 é o endereço da API, e não do aplicativo web.</translation>
    </message>
    <message>
        <source>%1 does not answer as a Multica or Jiraya server. Give the address of its API.</source>
        <translation>%1 não responde como um servidor Multica ou Jiraya. Informe o endereço da API.</translation>
    </message>
    <message>
        <source>This profile is signed in to that server as %1. Use another --profile, or log out first.</source>
        <translation>Este perfil fez login nesse servidor como %1. Use outro --profile ou saia primeiro.</translation>
    </message>
    <message>
        <source>Give --workspace one of yours on this server: %1</source>
        <translation>Informe em --workspace um dos seus neste servidor: %1</translation>
    </message>
    <message>
        <source>Only a runtime&apos;s owner can change who may use it; an admin cannot.</source>
        <translation>Só o dono de um runtime pode mudar quem o usa; um administrador não pode.</translation>
    </message>
    <message>
        <source>Only its owner or a workspace admin can rename a runtime.</source>
        <translation>Só o dono ou um administrador do workspace pode renomear um runtime.</translation>
    </message>
    <message>
        <source>Only its owner or a workspace admin can delete a runtime.</source>
        <translation>Só o dono ou um administrador do workspace pode excluir um runtime.</translation>
    </message>
    <message>
        <source>Only a workspace&apos;s owner or admin can add a custom runtime.</source>
        <translation>Só o dono ou um administrador do workspace pode adicionar um ambiente personalizado.</translation>
    </message>
    <message>
        <source>Only a workspace&apos;s owner or admin can delete a custom runtime.</source>
        <translation>Só o dono ou um administrador do workspace pode excluir um ambiente personalizado.</translation>
    </message>
    <message>
        <source>Something other than the server&apos;s API answered.</source>
        <translation>Quem respondeu não foi a API do servidor.</translation>
    </message>
    <message>
        <source>The web app&apos;s address, &quot;%1&quot;, is not a web address.</source>
        <translation>O endereço do aplicativo web, &quot;%1&quot;, não é um endereço web.</translation>
    </message>
    <message>
        <source>No single request starts with &quot;%1&quot;. See: hostler request list</source>
        <translation>Não há uma única solicitação que comece com &quot;%1&quot;. Veja: hostler request list</translation>
    </message>
    <message>
        <source>Request %1 has no standing answer: it still waits.</source>
        <translation>A solicitação %1 não tem resposta permanente: ela ainda está aguardando.</translation>
    </message>
    <message>
        <source>The engine went away before it answered. Check the task, and try again.</source>
        <translation>O motor foi encerrado antes de responder. Confira a tarefa e tente de novo.</translation>
    </message>
    <message>
        <source>%1 has a key nested over %2 levels deep. Remove it.</source>
        <translation>%1 tem uma chave com mais de %2 níveis. Remova-a.</translation>
    </message>
    <message>
        <source>%1, line %2: %3. Correct that line; check its quotes and brackets first.</source>
        <translation>%1, linha %2: %3. Corrija essa linha; confira primeiro as aspas e os colchetes.</translation>
    </message>
    <message>
        <source>%1 is larger than 1 MiB, so it cannot be a settings file. Move it away.</source>
        <translation>%1 tem mais de 1 MiB, então não pode ser um arquivo de configurações. Mova-o para outro lugar.</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 text. Save it again with the encoding UTF-8.</source>
        <translation>%1 não é texto UTF-8. Salve-o de novo com a codificação UTF-8.</translation>
    </message>
    <message>
        <source>Cannot change %1 without rewriting its neighbours. Edit it in %2.</source>
        <translation>Não é possível mudar %1 sem reescrever as chaves vizinhas. Edite-a em %2.</translation>
    </message>
    <message>
        <source>Cannot lock %1: %2.</source>
        <translation>Não é possível bloquear %1: %2.</translation>
    </message>
    <message>
        <source>must be &quot;%1&quot; or &quot;%2&quot;</source>
        <translation>deve ser &quot;%1&quot; ou &quot;%2&quot;</translation>
    </message>
    <message>
        <source>Each variable is a setting of its own: tools.%1.env.NAME.</source>
        <translation>Cada variável é uma configuração própria: tools.%1.env.NOME.</translation>
    </message>
    <message>
        <source>There is no setting %1. See: hostler config list</source>
        <translation>A configuração %1 não existe. Veja: hostler config list</translation>
    </message>
    <message>
        <source>There is no setting %1. Did you mean %2?</source>
        <translation>A configuração %1 não existe. Você quis dizer %2?</translation>
    </message>
    <message>
        <source>%1, line %2: %3 %4.</source>
        <translation>%1, linha %2: %3 %4.</translation>
    </message>
    <message>
        <source>The variable %1 %2.</source>
        <translation>A variável %1 %2.</translation>
    </message>
    <message>
        <source>Task %1 came from the board %2. Answer it, or run it again, there.</source>
        <translation>A tarefa %1 veio do quadro %2. Responda a ela, ou execute-a de novo, por lá.</translation>
    </message>
    <message>
        <source>Task %1 is still %2. Wait for it (%3), or cancel it.</source>
        <translation>A tarefa %1 ainda não terminou (%2). Espere por ela (%3) ou cancele-a.</translation>
    </message>
    <message>
        <source>Task %1 has no worktree of one of your repositories. Its files are in %2.</source>
        <translation>A tarefa %1 não tem uma worktree de um repositório seu. Os arquivos dela estão em %2.</translation>
    </message>
    <message>
        <source>Task %1 is being applied or discarded. Try again when that is done.</source>
        <translation>A tarefa %1 está sendo aplicada ou descartada. Tente de novo quando terminar.</translation>
    </message>
    <message>
        <source>Task %1 was discarded, so it has no work to apply.</source>
        <translation>A tarefa %1 foi descartada, então não há trabalho a aplicar.</translation>
    </message>
    <message>
        <source>Task %1 shares its folder with the board&apos;s other tasks on that issue, so it cannot be discarded. The folder is %2.</source>
        <translation>A tarefa %1 divide a pasta com as outras tarefas do quadro na mesma issue, então não pode ser descartada. A pasta é %2.</translation>
    </message>
    <message>
        <source>%1 is not connected. Start the engine: %2</source>
        <translation>%1 não está conectado. Inicie o motor: %2</translation>
    </message>
    <message>
        <source>Cannot reach %1: it did not answer in time.</source>
        <translation>Não é possível alcançar %1: não respondeu a tempo.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2. If its certificate is from a private authority, set ca_file.</source>
        <translation>Não é possível alcançar %1: %2. Se o certificado for de uma autoridade privada, defina ca_file.</translation>
    </message>
    <message>
        <source>Cannot reach %1: %2.</source>
        <translation>Não é possível alcançar %1: %2.</translation>
    </message>
    <message>
        <source>The server answered %1: %2</source>
        <translation>O servidor respondeu %1: %2</translation>
    </message>
    <message>
        <source>The keychain is locked (%1). Unlock it, and try again.</source>
        <translation>O chaveiro está bloqueado (%1). Desbloqueie-o e tente de novo.</translation>
    </message>
    <message>
        <source>The keychain kept the token: %1</source>
        <translation>O chaveiro manteve o token: %1</translation>
    </message>
    <message>
        <source>The server needs an address such as https://multica.example.com, with no user or password.</source>
        <translation>O servidor precisa de um endereço como https://multica.example.com, sem usuário nem senha.</translation>
    </message>
    <message>
        <source>The stock daemon is running (process %1), and two workers must not share an id. Stop it first, and turn its autostart off: %2 daemon stop</source>
        <translation>O daemon original está rodando (processo %1), e dois daemons não podem ter o mesmo id. Pare-o primeiro e desative o início automático dele: %2 daemon stop</translation>
    </message>
    <message>
        <source>%1 is not a program that can be run. Correct the setting tools.%2.path.</source>
        <translation>%1 não é um programa executável. Corrija a configuração tools.%2.path.</translation>
    </message>
    <message>
        <source>Cannot find the program &quot;%1&quot;. The first item of tools.%2.command must be a name on PATH or an absolute path, and each argument an item of its own.</source>
        <translation>Não foi possível encontrar o programa &quot;%1&quot;. O primeiro item de tools.%2.command deve ser um nome no PATH ou um caminho absoluto, e cada argumento um item próprio.</translation>
    </message>
    <message>
        <source>%1 is not on PATH. Install it with: %2</source>
        <translation>%1 não está no PATH. Instale com: %2</translation>
    </message>
    <message>
        <source>There is no tool &quot;%1&quot;. Choose one of %2, or give it a command under [tools.%1] in config.toml.</source>
        <translation>A ferramenta &quot;%1&quot; não existe. Escolha uma entre %2 ou dê a ela um comando em [tools.%1] no config.toml.</translation>
    </message>
    <message>
        <source>The command &quot;%1&quot; is not on this machine&apos;s PATH.</source>
        <translation>O comando &quot;%1&quot; não está no PATH desta máquina.</translation>
    </message>
    <message>
        <source>The prompt is empty. Say what the agent should do.</source>
        <translation>O prompt está vazio. Diga o que o agente deve fazer.</translation>
    </message>
    <message>
        <source>The prompt holds a NUL character, so it is not text. Save it as UTF-8.</source>
        <translation>O prompt contém um caractere NUL, então não é texto. Salve-o como UTF-8.</translation>
    </message>
    <message>
        <source>The prompt is larger than 8 MiB. Put the material in a file, and name the file in the prompt.</source>
        <translation>O prompt tem mais de 8 MiB. Coloque o material em um arquivo e cite o arquivo no prompt.</translation>
    </message>
    <message>
        <source>The prompt has %1 bytes, and one argument holds at most %2. Take {prompt} out of tools.%3.command, and it goes to the tool&apos;s standard input.</source>
        <translation>O prompt tem %1 bytes, e um argumento comporta no máximo %2. Tire {prompt} de tools.%3.command, e ele irá para a entrada padrão da ferramenta.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a merge, rebase or cherry-pick. Finish or abort that first.</source>
        <translation>%1 está no meio de um merge, rebase ou cherry-pick. Conclua ou aborte isso primeiro.</translation>
    </message>
    <message>
        <source>%1 is not on a branch with commits. Switch to the branch that should get the work.</source>
        <translation>%1 não está em uma branch com commits. Mude para a branch que deve receber o trabalho.</translation>
    </message>
    <message>
        <source>git merge-tree failed (it needs git 2.38 or later): %1</source>
        <translation>git merge-tree falhou (é preciso o git 2.38 ou mais novo): %1</translation>
    </message>
    <message>
        <source>The work conflicts with %1 in %2. Reply to the task and ask the agent to merge %1 first.</source>
        <translation>O trabalho conflita com %1 em %2. Responda à tarefa e peça ao agente que faça antes o merge de %1.</translation>
    </message>
    <message>
        <source>Applied to %1 as a fast-forward.</source>
        <translation>Aplicado em %1 como fast-forward.</translation>
    </message>
    <message>
        <source>Applied to %1 with a merge commit.</source>
        <translation>Aplicado em %1 com um commit de merge.</translation>
    </message>
    <message>
        <source>Applied to %1 as one commit, because it and the task&apos;s work do not share the task&apos;s base.</source>
        <translation>Aplicado em %1 como um único commit, porque a branch e o trabalho da tarefa não compartilham a base da tarefa.</translation>
    </message>
    <message>
        <source>%1 Reply to the task and ask the agent to settle that, or do it in %2.</source>
        <translation>%1 Responda à tarefa e peça ao agente que resolva isso, ou resolva em %2.</translation>
    </message>
    <message>
        <source>%1 in %2 has work of its own that would stay behind. Commit and push it there first.</source>
        <translation>%1 em %2 tem trabalho próprio que ficaria para trás. Faça commit e push lá primeiro.</translation>
    </message>
    <message>
        <source>Nothing was changed. %1</source>
        <translation>Nada foi alterado. %1</translation>
    </message>
    <message>
        <source>The task has changed nothing, so there is nothing to apply.</source>
        <translation>A tarefa não alterou nada, então não há o que aplicar.</translation>
    </message>
    <message>
        <source>%1 already has this work.</source>
        <translation>%1 já tem este trabalho.</translation>
    </message>
    <message>
        <source>%1 It changes a submodule: run git submodule update --init.</source>
        <translation>%1 Isso altera um submódulo: execute git submodule update --init.</translation>
    </message>
    <message>
        <source>%1 It includes 1 file that the agent had not committed.</source>
        <translation>%1 Inclui 1 arquivo que o agente não havia commitado.</translation>
    </message>
    <message>
        <source>%1 It includes %2 files that the agent had not committed.</source>
        <translation>%1 Inclui %2 arquivos que o agente não havia commitado.</translation>
    </message>
    <message>
        <source>The changes of a SHA-256 repository cannot be shown here. In %1, run: git diff %2</source>
        <translation>As alterações de um repositório SHA-256 não podem ser mostradas aqui. Em %1, execute: git diff %2</translation>
    </message>
    <message>
        <source>Cannot read the changes in %1. %2</source>
        <translation>Não é possível ler as alterações em %1. %2</translation>
    </message>
    <message>
        <source>Cannot tell what discarding would lose. %1</source>
        <translation>Não é possível saber o que se perderia ao descartar. %1</translation>
    </message>
    <message>
        <source>Removed the task&apos;s folder.</source>
        <translation>A pasta da tarefa foi removida.</translation>
    </message>
    <message>
        <source>Removed the task&apos;s folder. The branch %1 stays: %2</source>
        <translation>A pasta da tarefa foi removida. A branch %1 fica: %2</translation>
    </message>
    <message>
        <source>Removed the task&apos;s folder and the branch %1 (it was at %2).</source>
        <translation>A pasta da tarefa e a branch %1 foram removidas (ela estava em %2).</translation>
    </message>
    <message>
        <source>Cannot keep a copy of %1: %2.</source>
        <translation>Não é possível guardar uma cópia de %1: %2.</translation>
    </message>
    <message>
        <source>%1 could not be put back (%2). Its content is in %3.</source>
        <translation>Não foi possível restaurar %1 (%2). O conteúdo está em %3.</translation>
    </message>
    <message>
        <source>The checkout is half changed: %1 %2</source>
        <translation>O checkout ficou alterado pela metade: %1 %2</translation>
    </message>
    <message>
        <source>Cannot use %1, which must be in a checkout with files. Git says: %2</source>
        <translation>Não é possível usar %1, que precisa estar em um checkout com arquivos. O git diz: %2</translation>
    </message>
    <message>
        <source>The repository at %1 has no commits yet. Make a first commit: a task starts from one.</source>
        <translation>O repositório em %1 ainda não tem commits. Faça o primeiro: uma tarefa parte de um commit.</translation>
    </message>
    <message>
        <source>The repository at %1 has no commit &quot;%2&quot;. Give --base a branch, a tag or a commit id.</source>
        <translation>O repositório em %1 não tem o commit &quot;%2&quot;. Informe em --base uma branch, uma tag ou o id de um commit.</translation>
    </message>
    <message>
        <source>Cannot create a folder in %1: %2.</source>
        <translation>Não é possível criar uma pasta em %1: %2.</translation>
    </message>
    <message>
        <source>You have no workspace on this server. Make one in its web app, and sign in again.</source>
        <translation>Você não tem workspace neste servidor. Crie um no aplicativo web e faça login de novo.</translation>
    </message>
    <message>
        <source>Hostler is not running. Start it, and try again.</source>
        <translation>O Hostler não está rodando. Inicie-o e tente de novo.</translation>
    </message>
    <message>
        <source>The value %1.</source>
        <translation>O valor %1.</translation>
    </message>
    <message>
        <source>The keychain does not give the token (%1). Unlock it and try again, or pass a new one%2.</source>
        <translation>O chaveiro não fornece o token (%1). Desbloqueie-o e tente de novo, ou informe um novo%2.</translation>
    </message>
    <message>
        <source>%1 has tasks that are not finished. Pause it and wait for them, or cancel them.%2</source>
        <translation>%1 tem tarefas que não terminaram. Pause-o e espere por elas, ou cancele-as.%2</translation>
    </message>
    <message>
        <source>%1 is not in a git repository. Name one%2, or run git init there and commit.</source>
        <translation>%1 não está em um repositório git. Indique um%2 ou execute git init ali e faça um commit.</translation>
    </message>
    <message>
        <source>%1 is not a folder. Give%2 the folder of a git repository.</source>
        <translation>%1 não é uma pasta. Informe%2 a pasta de um repositório git.</translation>
    </message>
    <message>
        <source>The driver cannot be used. %1</source>
        <translation>Não é possível usar o driver. %1</translation>
    </message>
    <message>
        <source>The board in %1 cannot be read. %2</source>
        <translation>Não é possível ler o quadro em %1. %2</translation>
    </message>
    <message>
        <source>Cannot find &quot;%1&quot;. Install it, or correct the board&apos;s transport, PHP or PATH.</source>
        <translation>Não foi possível encontrar &quot;%1&quot;. Instale-o, ou corrija o transporte, o PHP ou o PATH do quadro.</translation>
    </message>
    <message>
        <source>artisan exited with %1: %2</source>
        <translation>O artisan terminou com %1: %2</translation>
    </message>
    <message>
        <source>artisan did not confirm it, but said: %1</source>
        <translation>O artisan não confirmou, mas disse: %1</translation>
    </message>
    <message>
        <source>Another worker serves this application and agent. Hostler takes over once that one has stopped.</source>
        <translation>Outro worker atende este aplicativo e este agente. O Hostler assume assim que ele parar.</translation>
    </message>
    <message>
        <source>artisan printed no list of tasks, but: %1</source>
        <translation>O artisan não mostrou uma lista de tarefas, e sim: %1</translation>
    </message>
    <message>
        <source>artisan listed a task that has no id.</source>
        <translation>O artisan listou uma tarefa sem id.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1: %2.</source>
        <translation>Não é possível criar a pasta %1: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Não é possível gravar %1: %2.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>Não é possível ler %1: %2.</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <translation>Não é possível remover %1: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a folder. Give%2 the folder of the application.</source>
        <translation>&quot;%1&quot; não é uma pasta. Informe%2 a pasta do aplicativo.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be an agent&apos;s key. Use up to %2 letters, digits, dots, hyphens and underscores.</source>
        <translation>&quot;%1&quot; não pode ser a chave de um agente. Use até %2 letras, dígitos, pontos, hifens e sublinhados.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not the name of a container.</source>
        <translation>&quot;%1&quot; não é o nome de um contêiner.</translation>
    </message>
    <message>
        <source>The custom driver needs a command%1.</source>
        <translation>O driver personalizado precisa de um comando%1.</translation>
    </message>
    <message>
        <source>Task %1 has no folder of its own, so there is nothing to discard.</source>
        <translation>A tarefa %1 não tem pasta própria, então não há o que descartar.</translation>
    </message>
    <message>
        <source>There is no Griglia board &quot;%1&quot;.</source>
        <translation>O quadro Griglia &quot;%1&quot; não existe.</translation>
    </message>
    <message>
        <source>must be a whole number</source>
        <translation>deve ser um número inteiro</translation>
    </message>
    <message>
        <source>must be auto, docker or local</source>
        <translation>deve ser auto, docker ou local</translation>
    </message>
    <message>
        <source>must be a JSON array, such as [&quot;agent-cli&quot;,&quot;--prompt&quot;,&quot;{prompt}&quot;]</source>
        <translation>deve ser um array JSON, como [&quot;agent-cli&quot;,&quot;--prompt&quot;,&quot;{prompt}&quot;]</translation>
    </message>
    <message>
        <source>%1 %2, and is: %3</source>
        <translation>%1 %2, e é: %3</translation>
    </message>
    <message>
        <source>--agent is missing. Give the agent&apos;s key on the board, such as codex.</source>
        <translation>Falta --agent. Informe a chave do agente no quadro, como codex.</translation>
    </message>
    <message>
        <source>The command %1.</source>
        <translation>O comando %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not discarded, because it has more work by now.</source>
        <translation>&quot;%1&quot; não foi descartada, porque agora tem mais trabalho.</translation>
    </message>
    <message>
        <source>Its folders are nested over %1 levels deep.</source>
        <translation>As suas pastas têm mais de %1 níveis.</translation>
    </message>
    <message>
        <source>The clean-up was interrupted.</source>
        <translation>A limpeza foi interrompida.</translation>
    </message>
    <message>
        <source>The name of the folder %1 is not UTF-8.</source>
        <translation>O nome da pasta %1 não é UTF-8.</translation>
    </message>
    <message>
        <source>Hostler has no record of it.</source>
        <translation>O Hostler não tem registro dela.</translation>
    </message>
    <message>
        <source>It was in use a short while ago.</source>
        <translation>Foi usada há pouco.</translation>
    </message>
    <message>
        <source>Its task may still be taken up again.</source>
        <translation>A sua tarefa ainda pode ser retomada.</translation>
    </message>
    <message>
        <source>Its task is active.</source>
        <translation>A sua tarefa está ativa.</translation>
    </message>
    <message>
        <source>It could not be checked. %1</source>
        <translation>Não foi possível verificá-la. %1</translation>
    </message>
    <message>
        <source>It changed while it was being checked.</source>
        <translation>Ela mudou durante a verificação.</translation>
    </message>
    <message>
        <source>A workspace has this repository.</source>
        <translation>Um workspace tem este repositório.</translation>
    </message>
    <message>
        <source>A workspace could not be asked for its repositories.</source>
        <translation>Não foi possível consultar os repositórios de um workspace.</translation>
    </message>
    <message>
        <source>Cannot tell where the repository of %1 is.</source>
        <translation>Não é possível saber onde está o repositório de %1.</translation>
    </message>
    <message>
        <source>%1 could make git run a program, and the agent can write it.</source>
        <translation>%1 poderia fazer o git executar um programa, e o agente pode gravá-lo.</translation>
    </message>
    <message>
        <source>It holds files that are in no repository, such as %1.</source>
        <translation>Contém arquivos fora de qualquer repositório, como %1.</translation>
    </message>
    <message>
        <source>The worktree %1 is locked.</source>
        <translation>A worktree %1 está bloqueada.</translation>
    </message>
    <message>
        <source>%1 is in the middle of a merge or rebase.</source>
        <translation>%1 está no meio de um merge ou rebase.</translation>
    </message>
    <message>
        <source>%1 has a stash.</source>
        <translation>%1 tem um stash.</translation>
    </message>
    <message>
        <source>%1 has untracked files, such as %2.</source>
        <translation>%1 tem arquivos não rastreados, como %2.</translation>
    </message>
    <message>
        <source>%1 has uncommitted changes, such as to %2.</source>
        <translation>%1 tem alterações não commitadas, como em %2.</translation>
    </message>
    <message>
        <source>Git has been told not to look at %1 in %2.</source>
        <translation>O git foi instruído a não olhar %1 em %2.</translation>
    </message>
    <message>
        <source>%1 has commits that are on no branch.</source>
        <translation>%1 tem commits que não estão em nenhuma branch.</translation>
    </message>
    <message>
        <source>%1 has unpushed commits.</source>
        <translation>%1 tem commits não enviados.</translation>
    </message>
    <message>
        <source>%1 has commits that its remote no longer has.</source>
        <translation>%1 tem commits que o seu remoto não tem mais.</translation>
    </message>
    <message>
        <source>The submodule %1 has unpushed commits.</source>
        <translation>O submódulo %1 tem commits não enviados.</translation>
    </message>
    <message>
        <source>%1 has a worktree in %2.</source>
        <translation>%1 tem uma worktree em %2.</translation>
    </message>
    <message>
        <source>The entry %1 is missing.</source>
        <translation>Falta a entrada %1.</translation>
    </message>
    <message>
        <source>The entry %1 has been changed.</source>
        <translation>A entrada %1 foi alterada.</translation>
    </message>
    <message>
        <source>%1 is not on PATH.</source>
        <translation>%1 não está no PATH.</translation>
    </message>
    <message>
        <source>This system has no services for users.</source>
        <translation>Este sistema não tem serviços de usuário.</translation>
    </message>
    <message>
        <source>A path with a line break cannot be started by the system. Move Hostler, or its home.</source>
        <translation>O sistema não inicia um caminho com quebra de linha. Mova o Hostler ou a sua pasta.</translation>
    </message>
    <message>
        <source>The service cannot be enabled. %1 Log in as this user, not through su or sudo, and try again.</source>
        <translation>Não é possível ativar o serviço. %1 Entre como este usuário, sem su ou sudo, e tente de novo.</translation>
    </message>
    <message>
        <source>The program has moved from %1 to %2.</source>
        <translation>O programa mudou de %1 para %2.</translation>
    </message>
    <message>
        <source>It starts %1, and not this program, which is %2.</source>
        <translation>Inicia %1, e não este programa, que é %2.</translation>
    </message>
    <message>
        <source>The service is not enabled. %1</source>
        <translation>O serviço não está ativado. %1</translation>
    </message>
    <message>
        <source>It runs only while you are logged in. To have it start at boot, run: sudo %1</source>
        <translation>Só roda enquanto você está logado. Para iniciar no boot, rode: sudo %1</translation>
    </message>
    <message>
        <source>The service did not start.</source>
        <translation>O serviço não iniciou.</translation>
    </message>
    <message>
        <source>The task&apos;s folder has been cleaned up. What it pushed is on the branch %1.</source>
        <translation>A pasta da tarefa foi removida pela limpeza. O que ela enviou está na branch %1.</translation>
    </message>
    <message>
        <source>must be text in quotes</source>
        <translation>deve ser um texto entre aspas</translation>
    </message>
    <message>
        <source>must be a whole number from 1 to %1</source>
        <translation>deve ser um número inteiro de 1 a %1</translation>
    </message>
    <message>
        <source>must be a time with its unit, such as &quot;90s&quot;, &quot;30m&quot; or &quot;2h&quot;, up to &quot;3650d&quot;, or &quot;none&quot;</source>
        <translation>deve ser um tempo com a unidade, como &quot;90s&quot;, &quot;30m&quot; ou &quot;2h&quot;, até &quot;3650d&quot;, ou &quot;none&quot;</translation>
    </message>
    <message>
        <source>must be an absolute path, or start with ~/</source>
        <translation>deve ser um caminho absoluto ou começar com ~/</translation>
    </message>
    <message>
        <source>must be the address of an HTTP proxy, such as http://proxy.example.com:3128</source>
        <translation>deve ser o endereço de um proxy HTTP, como http://proxy.example.com:3128</translation>
    </message>
    <message>
        <source>must be a list with one item for each word, such as [&quot;--flag&quot;, &quot;value&quot;]</source>
        <translation>deve ser uma lista com um item por palavra, como [&quot;--flag&quot;, &quot;valor&quot;]</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>deve ser true ou false</translation>
    </message>
    <message>
        <source>must be a size with its unit, such as &quot;500MB&quot; or &quot;2GB&quot;, or &quot;none&quot;</source>
        <translation>deve ser um tamanho com a sua unidade, como &quot;500MB&quot; ou &quot;2GB&quot;, ou &quot;none&quot;</translation>
    </message>
    <message>
        <source>It holds files that git ignores, which you may want.</source>
        <translation>Contém arquivos ignorados pelo git, que você pode querer.</translation>
    </message>
    <message>
        <source>Its board could not be asked whether it is finished.</source>
        <translation>Não foi possível perguntar ao quadro se foi concluída.</translation>
    </message>
    <message>
        <source>The work is on another branch, which has parted from %1.</source>
        <translation>O trabalho está em outra branch, que divergiu de %1.</translation>
    </message>
    <message>
        <source>%1 says: %2.</source>
        <translation>%1 diz: %2.</translation>
    </message>
    <message>
        <source>The program %1 is missing.</source>
        <translation>Falta o programa %1.</translation>
    </message>
    <message>
        <source>The service fails (%1). See: journalctl --user -u %2</source>
        <translation>O serviço falha (%1). Veja: journalctl --user -u %2</translation>
    </message>
    <message>
        <source>%1 exited with %2, and no sign of health. %3</source>
        <translation>%1 saiu com %2, sem sinal de vida. %3</translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation>Não é possível iniciar %1: %2.</translation>
    </message>
    <message>
        <source>This build has no feed of releases, so it never updates itself.</source>
        <translation>Esta build não tem um feed de versões, então nunca se atualiza sozinha.</translation>
    </message>
    <message>
        <source>The update was interrupted. Try it again.</source>
        <translation>A atualização foi interrompida. Tente de novo.</translation>
    </message>
    <message>
        <source>This is Hostler %1.</source>
        <translation>Este é o Hostler %1.</translation>
    </message>
    <message>
        <source>The package is damaged: %1.</source>
        <translation>O pacote está danificado: %1.</translation>
    </message>
    <message>
        <source>The package holds over %1.</source>
        <translation>O pacote contém mais de %1.</translation>
    </message>
    <message>
        <source>The package is refused: %1 is a link, or lies outside its folder.</source>
        <translation>O pacote foi recusado: %1 é um link ou fica fora da sua pasta.</translation>
    </message>
    <message>
        <source>The package has over %1 files.</source>
        <translation>O pacote tem mais de %1 arquivos.</translation>
    </message>
    <message>
        <source>%1 is not an HTTPS address.</source>
        <translation>%1 não é um endereço HTTPS.</translation>
    </message>
    <message>
        <source>%1 is larger than %2.</source>
        <translation>%1 é maior que %2.</translation>
    </message>
    <message>
        <source>Cannot download %1: %2.</source>
        <translation>Não é possível baixar %1: %2.</translation>
    </message>
    <message>
        <source>The feed names no version.</source>
        <translation>O feed não indica nenhuma versão.</translation>
    </message>
    <message>
        <source>Version %1 has no package for %2 that is under %3.</source>
        <translation>A versão %1 não tem um pacote para %2 com menos de %3.</translation>
    </message>
    <message>
        <source>The download of version %1 is cut off, or is not the file that was signed.</source>
        <translation>O download da versão %1 está incompleto ou não é o arquivo que foi assinado.</translation>
    </message>
    <message>
        <source>Another profile is updating Hostler. This one follows by itself.</source>
        <translation>Outro perfil está atualizando o Hostler. Este acompanha sozinho.</translation>
    </message>
    <message>
        <source>Cannot rename %1 to %2.</source>
        <translation>Não é possível renomear %1 para %2.</translation>
    </message>
    <message>
        <source>An update is already under way.</source>
        <translation>Já há uma atualização em andamento.</translation>
    </message>
    <message>
        <source>The library that checks signatures does not start.</source>
        <translation>A biblioteca que verifica assinaturas não inicia.</translation>
    </message>
    <message>
        <source>The feed is not signed with a key that this build trusts, so nothing is taken from it.</source>
        <translation>O feed não está assinado com uma chave em que esta build confia, então nada dele é usado.</translation>
    </message>
    <message>
        <source>Looking for a new version…</source>
        <translation>Procurando uma nova versão…</translation>
    </message>
    <message>
        <source>Hostler %1 is the latest version.</source>
        <translation>O Hostler %1 é a versão mais recente.</translation>
    </message>
    <message>
        <source>Version %1 did not work on this machine, and is not tried again. The next one will be.</source>
        <translation>A versão %1 não funcionou nesta máquina e não será tentada de novo. A próxima será.</translation>
    </message>
    <message>
        <source>Version %1 is available.</source>
        <translation>A versão %1 está disponível.</translation>
    </message>
    <message>
        <source>Downloading version %1…</source>
        <translation>Baixando a versão %1…</translation>
    </message>
    <message>
        <source>Version %1 is available. Install it as you did this one, and Hostler moves to it by itself.</source>
        <translation>A versão %1 está disponível. Instale-a como instalou esta, e o Hostler passa a usá-la sozinho.</translation>
    </message>
    <message>
        <source>Version %1 is downloaded and verified. Hostler moves to it by itself once you run: %2</source>
        <translation>A versão %1 foi baixada e verificada. O Hostler passa a usá-la sozinho quando você rodar: %2</translation>
    </message>
    <message>
        <source>Unpacking version %1…</source>
        <translation>Extraindo a versão %1…</translation>
    </message>
    <message>
        <source>Trying version %1…</source>
        <translation>Testando a versão %1…</translation>
    </message>
    <message>
        <source>Version %1 does not work here, so nothing has changed. %2</source>
        <translation>A versão %1 não funciona aqui, então nada mudou. %2</translation>
    </message>
    <message>
        <source>It calls itself %1.</source>
        <translation>Ela se identifica como %1.</translation>
    </message>
    <message>
        <source>Moving to version %1…</source>
        <translation>Passando para a versão %1…</translation>
    </message>
    <message>
        <source>Hostler is now version %1.</source>
        <translation>O Hostler agora está na versão %1.</translation>
    </message>
    <message>
        <source>Version %1 is installed. The engine moves to it when it is free to restart.</source>
        <translation>A versão %1 está instalada. O motor passa a usá-la quando puder reiniciar.</translation>
    </message>
    <message>
        <source>Version %1 does not answer, and has already converted the store, so it stays. See: %2</source>
        <translation>A versão %1 não responde e já converteu o banco de dados, então ela fica. Veja: %2</translation>
    </message>
    <message>
        <source>Version %1 did not stay up, so Hostler has gone back to %2.</source>
        <translation>A versão %1 não se manteve em execução, então o Hostler voltou para a %2.</translation>
    </message>
    <message>
        <source>must be a percentage up to &quot;99%&quot;, or &quot;none&quot;</source>
        <translation>deve ser uma porcentagem de até &quot;99%&quot;, ou &quot;none&quot;</translation>
    </message>
    <message>
        <source>tools.%1.base must be the key of a built-in tool, such as &quot;claude&quot;, or &quot;acp&quot; together with a command.</source>
        <translation>tools.%1.base deve ser a chave de uma ferramenta integrada, como &quot;claude&quot;, ou &quot;acp&quot; junto com um comando.</translation>
    </message>
    <message>
        <source>%1 is not on PATH. Install it, or set tools.%2.path.</source>
        <translation>%1 não está no PATH. Instale-o, ou defina tools.%2.path.</translation>
    </message>
    <message>
        <source>No other member of %1 has the address &quot;%2&quot;.%3</source>
        <translation>Nenhum outro membro de %1 tem o endereço &quot;%2&quot;.%3</translation>
    </message>
    <message>
        <source>bubblewrap cannot make a sandbox here. It needs version 0.7 and user namespaces. %1</source>
        <translation>O bubblewrap não consegue criar uma sandbox aqui. Ele precisa da versão 0.7 e de namespaces de usuário. %1</translation>
    </message>
    <message>
        <source>Only Linux can confine a run.</source>
        <translation>Só o Linux consegue confinar uma execução.</translation>
    </message>
    <message>
        <source>bubblewrap is not on PATH. Install the package bubblewrap.</source>
        <translation>O bubblewrap não está no PATH. Instale o pacote bubblewrap.</translation>
    </message>
    <message>
        <source>Task %1 is confined, so its changes can be read only once it has ended.</source>
        <translation>A tarefa %1 está confinada, então as alterações dela só podem ser lidas quando ela terminar.</translation>
    </message>
    <message>
        <source>You are in no workspace on this server. Make or join one there first.</source>
        <translation>Você não está em nenhum workspace neste servidor. Crie um ou entre em um primeiro.</translation>
    </message>
    <message>
        <source>You are in no workspace &quot;%1&quot; on this server. Yours are: %2</source>
        <translation>Você não está no workspace &quot;%1&quot; neste servidor. Os seus são: %2</translation>
    </message>
    <message>
        <source>The service cannot be enabled. %1 Have this system&apos;s own start-up run: %2</source>
        <translation>Não é possível ativar o serviço. %1 Faça a inicialização do sistema executar: %2</translation>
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
            <numerusform>%n solicitação aguarda a sua resposta.</numerusform>
            <numerusform>%n solicitações aguardam a sua resposta.</numerusform>
        </translation>
    </message>
    <message>
        <source>No AI tool was found. Install one, or say where it is.</source>
        <translation>Nenhuma ferramenta de IA foi encontrada. Instale uma ou diga onde ela está.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Parado</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>Ocioso</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Trabalhando</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>Precisa de você</translation>
    </message>
    <message>
        <source>Connection lost</source>
        <translation>Conexão perdida</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Parando</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausado</translation>
    </message>
    <message>
        <source>Usage limit</source>
        <translation>Limite de uso</translation>
    </message>
    <message numerus="yes">
        <source>%n running</source>
        <translation>
            <numerusform>%n em andamento</numerusform>
            <numerusform>%n em andamento</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queued</source>
        <translation>
            <numerusform>%n na fila</numerusform>
            <numerusform>%n na fila</numerusform>
        </translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>Restarting the engine</source>
        <translation>Reiniciando o motor</translation>
    </message>
    <message>
        <source>The runs go on meanwhile.</source>
        <translation>Enquanto isso, as execuções continuam.</translation>
    </message>
    <message>
        <source>The engine cannot start</source>
        <translation>O motor não consegue iniciar</translation>
    </message>
    <message>
        <source>S&amp;tart</source>
        <translation>&amp;Iniciar</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>Res&amp;ume</source>
        <translation>&amp;Retomar</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>pausado</translation>
    </message>
</context>
<context>
    <name>LinesView</name>
    <message>
        <source>Copy all</source>
        <translation>Copiar tudo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
</context>
<context>
    <name>Parts</name>
    <message>
        <source>Browse…</source>
        <translation>Procurar…</translation>
    </message>
    <message>
        <source>The folder %1 cannot be opened.</source>
        <translation>Não é possível abrir a pasta %1.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Runs at once</source>
        <translation>Execuções simultâneas</translation>
    </message>
    <message>
        <source>How many runs may be live at once</source>
        <translation>Quantas execuções podem rodar ao mesmo tempo</translation>
    </message>
    <message>
        <source>Default tool</source>
        <translation>Ferramenta padrão</translation>
    </message>
    <message>
        <source>The tool of a task that names none; unset, the first one found</source>
        <translation>A ferramenta de uma tarefa que não indica nenhuma</translation>
    </message>
    <message>
        <source>Work folder</source>
        <translation>Diretório das execuções</translation>
    </message>
    <message>
        <source>Where the worktrees of new tasks go</source>
        <translation>Onde ficam as worktrees das novas tarefas</translation>
    </message>
    <message>
        <source>Longest run</source>
        <translation>Tempo máximo</translation>
    </message>
    <message>
        <source>How long one run may take</source>
        <translation>Quanto tempo uma execução pode levar</translation>
    </message>
    <message>
        <source>Longest silence</source>
        <translation>Tempo sem atividade</translation>
    </message>
    <message>
        <source>How long a tool may print nothing</source>
        <translation>Por quanto tempo uma ferramenta pode ficar em silêncio</translation>
    </message>
    <message>
        <source>Runtime name</source>
        <translation>Nome do runtime</translation>
    </message>
    <message>
        <source>How this worker&apos;s runtimes are named on a board</source>
        <translation>Como os runtimes desta máquina aparecem em um quadro</translation>
    </message>
    <message>
        <source>Machine name</source>
        <translation>Nome da máquina</translation>
    </message>
    <message>
        <source>How this machine is named on a board</source>
        <translation>Como esta máquina aparece em um quadro</translation>
    </message>
    <message>
        <source>Git timeout</source>
        <translation>Tempo limite do git</translation>
    </message>
    <message>
        <source>How long a board&apos;s git remote may stay silent</source>
        <translation>Por quanto tempo o remoto git de um quadro pode ficar em silêncio</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>The HTTP proxy for boards and their agents; unset, that of HTTPS_PROXY</source>
        <translation>O proxy HTTP dos quadros e seus agentes; se vazio, o de HTTPS_PROXY</translation>
    </message>
    <message>
        <source>Certificates</source>
        <translation>Certificados</translation>
    </message>
    <message>
        <source>More certificate authorities for boards, as PEM; unset, SSL_CERT_FILE</source>
        <translation>Mais autoridades certificadoras para os quadros, em PEM; se vazio, SSL_CERT_FILE</translation>
    </message>
    <message>
        <source>Notifications</source>
        <translation>Notificações</translation>
    </message>
    <message>
        <source>What the tray tells you about</source>
        <translation>Sobre o que o Hostler avisa você</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language of the tray and its window</source>
        <translation>O idioma do menu e da janela</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>The colours of the window</source>
        <translation>As cores da janela</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>The model of a task that names none</source>
        <translation>O modelo de uma tarefa que não indica nenhum</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Esforço</translation>
    </message>
    <message>
        <source>The effort of a task that names none</source>
        <translation>O esforço de uma tarefa que não indica nenhum</translation>
    </message>
    <message>
        <source>How many runs of this tool may be live at once</source>
        <translation>Quantas execuções desta ferramenta podem rodar ao mesmo tempo</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Executável</translation>
    </message>
    <message>
        <source>The program, if not the one on PATH</source>
        <translation>O executável, se não for o do PATH</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Permissões</translation>
    </message>
    <message>
        <source>What the tool may do without asking</source>
        <translation>O que a ferramenta pode fazer sem perguntar</translation>
    </message>
    <message>
        <source>More arguments</source>
        <translation>Mais argumentos</translation>
    </message>
    <message>
        <source>Added to the tool&apos;s command line</source>
        <translation>Acrescentados à linha de comando da ferramenta</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>The argv template that makes any CLI a tool</source>
        <translation>O modelo de argv que transforma qualquer CLI em ferramenta</translation>
    </message>
    <message>
        <source>Stay awake</source>
        <translation>Manter acordada</translation>
    </message>
    <message>
        <source>Whether a live run keeps the machine from going to sleep</source>
        <translation>Se uma execução em andamento impede a máquina de suspender</translation>
    </message>
    <message>
        <source>Least free space</source>
        <translation>Espaço livre mínimo</translation>
    </message>
    <message>
        <source>With less than this on the disk, no task starts</source>
        <translation>Com menos que isso no disco, nenhuma tarefa começa</translation>
    </message>
    <message>
        <source>Clean up by itself</source>
        <translation>Limpeza automática</translation>
    </message>
    <message>
        <source>Every 30 minutes. Work that exists nowhere else is never removed</source>
        <translation>A cada 30 minutos. Trabalho que só existe aqui nunca é removido</translation>
    </message>
    <message>
        <source>Finished work</source>
        <translation>Trabalho concluído</translation>
    </message>
    <message>
        <source>How long the folder of a finished task or issue may lie idle</source>
        <translation>Quanto tempo a pasta de uma tarefa ou issue concluída pode ficar parada</translation>
    </message>
    <message>
        <source>Open work</source>
        <translation>Trabalho aberto</translation>
    </message>
    <message>
        <source>The same for an open issue or a failed task</source>
        <translation>O mesmo para uma issue aberta ou uma tarefa que falhou</translation>
    </message>
    <message>
        <source>Build caches</source>
        <translation>Caches de build</translation>
    </message>
    <message>
        <source>The same for node_modules, .next and .turbo</source>
        <translation>O mesmo para node_modules, .next e .turbo</translation>
    </message>
    <message>
        <source>Folders with no record</source>
        <translation>Pastas sem dono</translation>
    </message>
    <message>
        <source>The same for a folder of ours that no task has</source>
        <translation>O mesmo para uma pasta do Hostler que nenhuma tarefa usa</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Clones</translation>
    </message>
    <message>
        <source>The same for the clone of a repository that no workspace has</source>
        <translation>O mesmo para o clone de um repositório que nenhum workspace tem</translation>
    </message>
    <message>
        <source>Damaged journals</source>
        <translation>Registros danificados</translation>
    </message>
    <message>
        <source>How long the raw journal of a damaged run is kept</source>
        <translation>Por quanto tempo o registro bruto de uma execução danificada é mantido</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histórico</translation>
    </message>
    <message>
        <source>How long a task that has no folder keeps its transcript</source>
        <translation>Por quanto tempo uma tarefa sem pasta mantém a sua transcrição</translation>
    </message>
    <message>
        <source>Update by itself</source>
        <translation>Atualização automática</translation>
    </message>
    <message>
        <source>Once a day. No run is interrupted</source>
        <translation>Uma vez por dia. Nenhuma execução é interrompida</translation>
    </message>
    <message>
        <source>Time to answer</source>
        <translation>Tempo para responder</translation>
    </message>
    <message>
        <source>How long a tool waits for your permission before it is denied</source>
        <translation>Por quanto tempo uma ferramenta espera sua permissão antes de ser negada</translation>
    </message>
    <message>
        <source>Fallback</source>
        <translation>Alternativa</translation>
    </message>
    <message>
        <source>The tools that take over its tasks at a usage limit</source>
        <translation>As ferramentas que assumem suas tarefas no limite de uso</translation>
    </message>
    <message>
        <source>Keep for me</source>
        <translation>Reservar para mim</translation>
    </message>
    <message>
        <source>With only this much of its quota left, it takes no new task</source>
        <translation>Quando só resta isto da cota, ela não pega novas tarefas</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>Baseada em</translation>
    </message>
    <message>
        <source>The built-in tool that it works like, or acp</source>
        <translation>A ferramenta integrada a que ela equivale, ou acp</translation>
    </message>
    <message>
        <source>Most memory</source>
        <translation>Memória máxima</translation>
    </message>
    <message>
        <source>On Linux, a run that takes more is ended</source>
        <translation>No Linux, uma execução que usa mais é encerrada</translation>
    </message>
    <message>
        <source>Confine my runs</source>
        <translation>Confinar minhas execuções</translation>
    </message>
    <message>
        <source>Shown when confined</source>
        <translation>Visíveis se confinada</translation>
    </message>
    <message>
        <source>More folders that confined runs may read, such as a toolchain</source>
        <translation>Mais pastas que execuções confinadas podem ler, como uma toolchain</translation>
    </message>
    <message>
        <source>Keeps your new tasks, except Griglia&apos;s, from your files</source>
        <translation>Afasta as novas tarefas, exceto as do Griglia, dos seus arquivos</translation>
    </message>
</context>
<context>
    <name>TranscriptEntry</name>
    <message>
        <source>Thinking</source>
        <translation>Raciocínio</translation>
    </message>
    <message>
        <source>Error output</source>
        <translation>Saída de erro</translation>
    </message>
    <message>
        <source>Result of %1</source>
        <translation>Resultado de %1</translation>
    </message>
    <message>
        <source>Show all of it…</source>
        <translation>Mostrar tudo…</translation>
    </message>
    <message>
        <source>Request</source>
        <translation>Pedido</translation>
    </message>
    <message>
        <source>%1 (failed)</source>
        <translation>%1 (falhou)</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Connected</source>
        <translation>Conectado</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdido recentemente</translation>
    </message>
    <message>
        <source>Disconnected</source>
        <translation>Desconectado</translation>
    </message>
    <message>
        <source>Public</source>
        <translation>Público</translation>
    </message>
    <message>
        <source>Private</source>
        <translation>Privado</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Conectando…</translation>
    </message>
    <message>
        <source>%1, paused</source>
        <translation>%1, pausado</translation>
    </message>
    <message>
        <source>The server does not answer. The runs go on, and Hostler keeps trying.</source>
        <translation>O servidor não responde. As execuções continuam, e o Hostler segue tentando.</translation>
    </message>
    <message>
        <source>The sign-in no longer works.</source>
        <translation>O login não funciona mais.</translation>
    </message>
    <message>
        <source>Waiting for the keychain. Unlock it.</source>
        <translation>Aguardando o chaveiro. Desbloqueie-o.</translation>
    </message>
    <message>
        <source>The workspace was deleted, or you are no longer a member.</source>
        <translation>O workspace foi excluído, ou você não é mais membro.</translation>
    </message>
    <message>
        <source>There is no AI tool to offer. Install one.</source>
        <translation>Não há ferramenta de IA para oferecer. Instale uma.</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Descartada</translation>
    </message>
    <message>
        <source>Queued</source>
        <translation>Na fila</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Em andamento</translation>
    </message>
    <message>
        <source>Partly done</source>
        <translation>Feita em parte</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Concluída</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Cancelada</translation>
    </message>
    <message>
        <source>Some of the agent&apos;s actions were refused.</source>
        <translation>Algumas ações do agente foram recusadas.</translation>
    </message>
    <message>
        <source>The agent&apos;s actions were refused.</source>
        <translation>As ações do agente foram recusadas.</translation>
    </message>
    <message>
        <source>The tool failed.</source>
        <translation>A ferramenta falhou.</translation>
    </message>
    <message>
        <source>The tool could not be started.</source>
        <translation>Não foi possível iniciar a ferramenta.</translation>
    </message>
    <message>
        <source>The run took longer than the settings allow.</source>
        <translation>A execução levou mais tempo do que as configurações permitem.</translation>
    </message>
    <message>
        <source>The tool was silent for longer than the settings allow.</source>
        <translation>A ferramenta ficou sem atividade por mais tempo do que as configurações permitem.</translation>
    </message>
    <message>
        <source>The tool printed too much.</source>
        <translation>A ferramenta gerou saída demais.</translation>
    </message>
    <message>
        <source>The run was interrupted.</source>
        <translation>A execução foi interrompida.</translation>
    </message>
    <message>
        <source>The run&apos;s record is damaged.</source>
        <translation>O registro da execução está danificado.</translation>
    </message>
    <message>
        <source>The tool could not go on with its session.</source>
        <translation>A ferramenta não conseguiu continuar a sessão.</translation>
    </message>
    <message>
        <source>The tool reached its usage limit.</source>
        <translation>A ferramenta atingiu o limite de uso.</translation>
    </message>
    <message>
        <source>The tool is signed out.</source>
        <translation>A ferramenta está sem login.</translation>
    </message>
    <message>
        <source>You did not allow it.</source>
        <translation>Você não permitiu.</translation>
    </message>
    <message>
        <source>It waited too long to start.</source>
        <translation>Ela esperou demais para começar.</translation>
    </message>
    <message>
        <source>%1 has reached its usage limit. Its tasks resume at %2.</source>
        <translation>%1 atingiu o limite de uso. As tarefas serão retomadas às %2.</translation>
    </message>
    <message>
        <source>%1 has reached its usage limit.</source>
        <translation>%1 atingiu o limite de uso.</translation>
    </message>
    <message>
        <source>%1 is signed out.</source>
        <translation>%1 está sem login.</translation>
    </message>
    <message>
        <source>%1 is signed out. Sign in with: %2</source>
        <translation>%1 está sem login. Faça login com: %2</translation>
    </message>
    <message>
        <source>Hostler is paused, and starts no task.</source>
        <translation>O Hostler está pausado e não inicia nenhuma tarefa.</translation>
    </message>
    <message>
        <source>Hostler lets the live runs finish, and then stops.</source>
        <translation>O Hostler deixa as execuções em andamento terminarem e depois para.</translation>
    </message>
    <message>
        <source>The settings cannot be read, so no task starts.</source>
        <translation>Não é possível ler as configurações, então nenhuma tarefa começa.</translation>
    </message>
    <message>
        <source>Hostler cannot record its runs: %1</source>
        <translation>O Hostler não consegue registrar as execuções: %1</translation>
    </message>
    <message>
        <source>The agent “%1” of %2 wants to run here</source>
        <translation>O agente “%1” de %2 quer rodar aqui</translation>
    </message>
    <message>
        <source>The custom runtime “%1” wants to run a command here</source>
        <translation>O ambiente personalizado “%1” quer executar um comando aqui</translation>
    </message>
    <message>
        <source>The project “%1” wants to work in a folder here</source>
        <translation>O projeto “%1” quer trabalhar em uma pasta daqui</translation>
    </message>
    <message>
        <source>%1 in, %2 out, %3 from cache</source>
        <translation>%1 de entrada, %2 de saída, %3 do cache</translation>
    </message>
    <message>
        <source>%1, about US$%2</source>
        <translation>%1, cerca de US$ %2</translation>
    </message>
    <message>
        <source>under a minute</source>
        <translation>menos de um minuto</translation>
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
        <translation>agora</translation>
    </message>
    <message>
        <source>%1 min ago</source>
        <translation>há %1 min</translation>
    </message>
    <message>
        <source>The agent ended without closing the task on the board.</source>
        <translation>O agente terminou sem fechar a tarefa no quadro.</translation>
    </message>
    <message>
        <source>The disk is nearly full, so no task starts.</source>
        <translation>O disco está quase cheio, então nenhuma tarefa começa.</translation>
    </message>
    <message>
        <source>The rest of the quota of %1 is kept for you. Its tasks resume at %2.</source>
        <translation>O resto da cota de %1 está reservado para você. As tarefas são retomadas às %2.</translation>
    </message>
    <message>
        <source>%1 asks for a permission</source>
        <translation>%1 pede uma permissão</translation>
    </message>
    <message>
        <source>%1% of its quota used, until %2</source>
        <translation>%1% da cota usada, até %2</translation>
    </message>
    <message>
        <source>The run took more memory than its limit.</source>
        <translation>A execução usou mais memória do que o seu limite.</translation>
    </message>
    <message>
        <source>%2 wants to start the agent “%1” here</source>
        <translation>%2 quer iniciar aqui o agente “%1”</translation>
    </message>
</context>
<context>
    <name>hostler::ui::AddBoardDialog</name>
    <message>
        <source>Take over the id, login and settings of the stock daemon</source>
        <translation>Assumir o id, o login e as configurações do daemon original</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Copiar o link</translation>
    </message>
    <message>
        <source>Connect a board</source>
        <translation>Conectar um quadro</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Leave empty to sign in with your browser</source>
        <translation>Deixe vazio para fazer login pelo navegador</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>Servidor</translation>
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
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Each AI tool on this machine becomes a private runtime of the workspace: only you can create agents on it.</source>
        <translation>Cada ferramenta de IA desta máquina vira um runtime privado do workspace: só você pode criar agentes nele.</translation>
    </message>
    <message>
        <source>This address is not https, so your token and the tasks cross the network in the clear.</source>
        <translation>Este endereço não é https, então o seu token e as tarefas passam pela rede sem criptografia.</translation>
    </message>
    <message>
        <source>Sign in</source>
        <translation>Fazer login</translation>
    </message>
    <message>
        <source>Asking the server…</source>
        <translation>Consultando o servidor…</translation>
    </message>
    <message>
        <source>Sign in with your browser. Hostler waits for it.</source>
        <translation>Faça login no navegador. O Hostler está aguardando.</translation>
    </message>
    <message>
        <source>No browser could be opened. Copy the link, and open it in one.</source>
        <translation>Não foi possível abrir um navegador. Copie o link e abra-o em um.</translation>
    </message>
    <message>
        <source>You are signed in. Choose the workspace.</source>
        <translation>Login feito. Escolha o workspace.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Registering this machine…</source>
        <translation>Registrando esta máquina…</translation>
    </message>
    <message>
        <source>A Griglia application instead…</source>
        <translation>Um aplicativo Griglia…</translation>
    </message>
</context>
<context>
    <name>hostler::ui::Application</name>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Quit Hostler?</source>
        <translation>Sair do Hostler?</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) not finished yet.</source>
        <translation>
            <numerusform>%n tarefa ainda não terminou.</numerusform>
            <numerusform>%n tarefas ainda não terminaram.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hostler can go on working in the background, with no icon. If you stop it, the live runs are interrupted, and resume at its next start. Nothing is lost either way.</source>
        <translation>O Hostler pode continuar trabalhando em segundo plano, sem ícone. Se você o parar, as execuções em andamento são interrompidas e retomadas no próximo início. Nada se perde em nenhum dos casos.</translation>
    </message>
    <message>
        <source>&amp;Keep working</source>
        <translation>&amp;Continuar trabalhando</translation>
    </message>
    <message>
        <source>&amp;Stop the runs</source>
        <translation>&amp;Parar as execuções</translation>
    </message>
    <message>
        <source>Your boards can still send tasks.</source>
        <translation>Os seus quadros ainda podem enviar tarefas.</translation>
    </message>
    <message>
        <source>&amp;Stop Hostler</source>
        <translation>&amp;Parar o Hostler</translation>
    </message>
</context>
<context>
    <name>hostler::ui::AutostartField</name>
    <message>
        <source>Start Hostler when I log in</source>
        <translation>Iniciar o Hostler no login</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparar</translation>
    </message>
    <message>
        <source>It keeps the PATH that it has now, to find the AI tools</source>
        <translation>Guarda o PATH atual, para encontrar as ferramentas de IA</translation>
    </message>
</context>
<context>
    <name>hostler::ui::BoardCard</name>
    <message>
        <source>Sign in again…</source>
        <translation>Fazer login de novo…</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>Testar a conexão</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Remover…</translation>
    </message>
    <message numerus="yes">
        <source>%n runtime(s) on this machine</source>
        <translation>
            <numerusform>%n runtime nesta máquina</numerusform>
            <numerusform>%n runtimes nesta máquina</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n queued</source>
        <translation>
            <numerusform>%n na fila</numerusform>
            <numerusform>%n na fila</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) to deliver</source>
        <translation>
            <numerusform>%n resultado a entregar</numerusform>
            <numerusform>%n resultados a entregar</numerusform>
        </translation>
    </message>
    <message>
        <source>Signed in to %1 as %2. The token is in the keychain.</source>
        <translation>Login em %1 como %2. O token está no chaveiro.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Retomar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>The server answered in %1 ms, and the sign-in works.</source>
        <translation>O servidor respondeu em %1 ms, e o login funciona.</translation>
    </message>
    <message numerus="yes">
        <source>The board will never get %n result(s) still to deliver. You can still read them here.</source>
        <translation>
            <numerusform>O quadro nunca receberá %n resultado ainda não entregue. Você ainda poderá lê-lo aqui.</numerusform>
            <numerusform>O quadro nunca receberá %n resultados ainda não entregues. Você ainda poderá lê-los aqui.</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove this board?</source>
        <translation>Remover este quadro?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>The Griglia application in %1</source>
        <translation>O aplicativo Griglia em %1</translation>
    </message>
    <message>
        <source>Asking the board…</source>
        <translation>Consultando o quadro…</translation>
    </message>
    <message>
        <source>The board answered in %1 ms.</source>
        <translation>O quadro respondeu em %1 ms.</translation>
    </message>
    <message>
        <source>This machine takes no more tasks from %1. Nothing in its folder is touched.</source>
        <translation>Esta máquina não pega mais tarefas de %1. Nada na pasta dele é tocado.</translation>
    </message>
    <message>
        <source>Signed in to %1 as %2. The token is in a file that only you can read, and in no keychain.</source>
        <translation>Login em %1 como %2. O token está em um arquivo que só você pode ler, e não em um chaveiro.</translation>
    </message>
    <message>
        <source>This machine takes no more tasks from %1. The work of its tasks stays. With the last workspace of a server, Hostler signs out of it.</source>
        <translation>Esta máquina não pega mais tarefas de %1. O trabalho das tarefas fica. Com o último workspace de um servidor, o Hostler sai desse servidor.</translation>
    </message>
    <message>
        <source>Guests…</source>
        <translation>Convidados…</translation>
    </message>
</context>
<context>
    <name>hostler::ui::BoardsPage</name>
    <message>
        <source>No board is connected</source>
        <translation>Nenhum quadro conectado</translation>
    </message>
    <message>
        <source>Connect a board</source>
        <translation>Conectar um quadro</translation>
    </message>
    <message>
        <source>Connect a Multica or Jiraya workspace or a Griglia application, and its agents can work on this machine.</source>
        <translation>Conecte um workspace Multica ou Jiraya ou um aplicativo Griglia, e os agentes poderão trabalhar nesta máquina.</translation>
    </message>
    <message>
        <source>Connect a workspace…</source>
        <translation>Conectar um workspace…</translation>
    </message>
    <message>
        <source>Connect a Griglia application…</source>
        <translation>Conectar um aplicativo Griglia…</translation>
    </message>
</context>
<context>
    <name>hostler::ui::ChangesView</name>
    <message>
        <source>not committed</source>
        <translation>não commitado</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Verificar de novo</translation>
    </message>
    <message>
        <source>Changed files</source>
        <translation>Arquivos alterados</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Reading the changes…</source>
        <translation>Lendo as alterações…</translation>
    </message>
    <message>
        <source>Discarded</source>
        <translation>Descartada</translation>
    </message>
    <message>
        <source>Its folder and branch were removed. Retry starts it anew.</source>
        <translation>A pasta e a branch foram removidas. Tentar de novo a recomeça do zero.</translation>
    </message>
    <message>
        <source>No changes</source>
        <translation>Nenhuma alteração</translation>
    </message>
    <message>
        <source>The task has not started.</source>
        <translation>A tarefa não começou.</translation>
    </message>
    <message>
        <source>It works in your own folder</source>
        <translation>Ela trabalha na sua própria pasta</translation>
    </message>
    <message>
        <source>Its changes cannot be told from yours. Open the folder to see them.</source>
        <translation>Não dá para separar as alterações dela das suas. Abra a pasta para vê-las.</translation>
    </message>
    <message>
        <source>The changes cannot be read</source>
        <translation>Não é possível ler as alterações</translation>
    </message>
    <message>
        <source>A binary or very large file.</source>
        <translation>Um arquivo binário ou muito grande.</translation>
    </message>
    <message>
        <source>Left out, because the diff is too large. See it in the folder.</source>
        <translation>Omitido porque o diff é grande demais. Veja-o na pasta.</translation>
    </message>
    <message>
        <source>The agent changed no file. Its answer is in the transcript.</source>
        <translation>O agente não alterou nenhum arquivo. A resposta está na transcrição.</translation>
    </message>
    <message>
        <source>The agent has not changed a file yet.</source>
        <translation>O agente ainda não alterou nenhum arquivo.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n arquivo</numerusform>
            <numerusform>%n arquivos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s)</source>
        <translation>
            <numerusform>%n commit</numerusform>
            <numerusform>%n commits</numerusform>
        </translation>
    </message>
    <message>
        <source>There is more work, which no diff shows, inside: %1</source>
        <translation>Há mais trabalho, que nenhum diff mostra, dentro de: %1</translation>
    </message>
</context>
<context>
    <name>hostler::ui::CustomRuntimeDialog</name>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Add a custom runtime</source>
        <translation>Adicionar ambiente personalizado</translation>
    </message>
    <message>
        <source>A program on PATH, with no arguments</source>
        <translation>Um programa no PATH, sem argumentos</translation>
    </message>
    <message>
        <source>One on each line</source>
        <translation>Um por linha</translation>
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
        <translation>Ambiente base</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Fixed arguments</source>
        <translation>Argumentos fixos</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>For a wrapper or a fork of a supported tool. Each machine of the workspace that has the command can offer it.</source>
        <translation>Para um wrapper ou um fork de uma ferramenta suportada. Cada máquina do workspace que tiver o comando pode oferecê-lo.</translation>
    </message>
</context>
<context>
    <name>hostler::ui::DiskPage</name>
    <message>
        <source>Can be freed.</source>
        <translation>Pode ser liberada.</translation>
    </message>
    <message>
        <source>%1 Kept until %2.</source>
        <translation>%1 Mantida até %2.</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Medir de novo</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Limpar</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Abrir a pasta</translation>
    </message>
    <message>
        <source>Show the run</source>
        <translation>Mostrar a execução</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>Pastas</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Pasta</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamanho</translation>
    </message>
    <message>
        <source>To free</source>
        <translation>A liberar</translation>
    </message>
    <message>
        <source>Why it is kept</source>
        <translation>Por que é mantida</translation>
    </message>
    <message>
        <source>No run has a folder</source>
        <translation>Nenhuma execução tem uma pasta</translation>
    </message>
    <message>
        <source>Each task works in a folder of its own, which goes once its work is safe.</source>
        <translation>Cada tarefa trabalha na sua própria pasta, que é removida quando o trabalho está seguro.</translation>
    </message>
    <message>
        <source>New task…</source>
        <translation>Nova tarefa…</translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation>Medindo…</translation>
    </message>
    <message>
        <source>Cleaning up…</source>
        <translation>Limpando…</translation>
    </message>
    <message>
        <source>Freed %1.</source>
        <translation>Espaço liberado: %1.</translation>
    </message>
    <message>
        <source>Runs: %1</source>
        <translation>Execuções: %1</translation>
    </message>
    <message>
        <source>History and logs: %1</source>
        <translation>Histórico e logs: %1</translation>
    </message>
    <message>
        <source>Free on the disk: %1</source>
        <translation>Livre no disco: %1</translation>
    </message>
    <message>
        <source>Free %1</source>
        <translation>Liberar %1</translation>
    </message>
    <message>
        <source>Nothing to free</source>
        <translation>Nada a liberar</translation>
    </message>
    <message>
        <source>Clones</source>
        <translation>Clones</translation>
    </message>
    <message>
        <source>Local tasks</source>
        <translation>Tarefas locais</translation>
    </message>
</context>
<context>
    <name>hostler::ui::GrigliaDialog</name>
    <message>
        <source>As in the settings</source>
        <translation>Como nas configurações</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Salvar mesmo assim</translation>
    </message>
    <message>
        <source>Connect a Griglia application</source>
        <translation>Conectar um aplicativo Griglia</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The agent works in the application&apos;s own folder, as you, on each task that the board opens for it.</source>
        <translation>O agente trabalha na pasta do próprio aplicativo, com o seu usuário, em cada tarefa que o quadro abrir para ele.</translation>
    </message>
    <message>
        <source>The tool named like the agent</source>
        <translation>A ferramenta com o nome do agente</translation>
    </message>
    <message>
        <source>A command of my own</source>
        <translation>Um comando personalizado</translation>
    </message>
    <message>
        <source>PHP on this machine</source>
        <translation>PHP nesta máquina</translation>
    </message>
    <message>
        <source>Application</source>
        <translation>Aplicativo</translation>
    </message>
    <message>
        <source>The folder that has artisan</source>
        <translation>A pasta que contém o artisan</translation>
    </message>
    <message>
        <source>Its key on the board, such as codex</source>
        <translation>A chave dele no quadro, como codex</translation>
    </message>
    <message>
        <source>That of Hostler</source>
        <translation>O do Hostler</translation>
    </message>
    <message>
        <source>10 s, and faster around a run</source>
        <translation>10 s, e mais rápido perto de uma execução</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>Agente</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Ferramenta</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Comando</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Esforço</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>Transporte</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Contêiner</translation>
    </message>
    <message>
        <source>Runs at once</source>
        <translation>Execuções simultâneas</translation>
    </message>
    <message>
        <source>Poll every</source>
        <translation>Consultar a cada</translation>
    </message>
    <message>
        <source>Retry after</source>
        <translation>Tentar de novo após</translation>
    </message>
    <message>
        <source>Asking the board…</source>
        <translation>Consultando o quadro…</translation>
    </message>
    <message>
        <source>Docker, or else PHP here</source>
        <translation>Docker ou, senão, o PHP daqui</translation>
    </message>
</context>
<context>
    <name>hostler::ui::GuestsDialog</name>
    <message>
        <source>Guests on %1</source>
        <translation>Convidados em %1</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>Membro</translation>
    </message>
    <message>
        <source>Their agents</source>
        <translation>Os agentes dele</translation>
    </message>
    <message>
        <source>Your agents, when they ask</source>
        <translation>Os seus agentes, a pedido dele</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>A confined run cannot read your files or use your credentials. It does use the network and the AI tool&apos;s login. A trusted run can do all that you can.</source>
        <translation>Uma execução confinada não pode ler os seus arquivos nem usar as suas credenciais. Ela usa a rede e o login da ferramenta de IA. Uma execução confiável pode fazer tudo o que você pode.</translation>
    </message>
    <message>
        <source>Trust</source>
        <translation>Confiar</translation>
    </message>
    <message>
        <source>Confine</source>
        <translation>Confinar</translation>
    </message>
    <message>
        <source>Ask me each time</source>
        <translation>Perguntar sempre</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Recusar</translation>
    </message>
    <message>
        <source>This machine cannot confine a run, so you are asked instead. %1</source>
        <translation>Esta máquina não consegue confinar uma execução, então você é consultado. %1</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Todos</translation>
    </message>
    <message>
        <source>As everyone: %1</source>
        <translation>Como todos: %1</translation>
    </message>
</context>
<context>
    <name>hostler::ui::MainWindow</name>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Requests</source>
        <translation>Solicitações</translation>
    </message>
    <message>
        <source>Runtimes</source>
        <translation>Ambientes de execução</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Quadros</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Start Hostler</source>
        <translation>Iniciar o Hostler</translation>
    </message>
    <message>
        <source>&amp;New task…</source>
        <translation>&amp;Nova tarefa…</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configurações…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Hostler is not running</source>
        <translation>O Hostler não está rodando</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Iniciando…</translation>
    </message>
    <message>
        <source>It takes no task. Your runs and their work are kept.</source>
        <translation>Ele não pega nenhuma tarefa. As suas execuções e o trabalho delas estão guardados.</translation>
    </message>
    <message>
        <source>Requests (%1)</source>
        <translation>Solicitações (%1)</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analisar</translation>
    </message>
    <message>
        <source>Show the board</source>
        <translation>Mostrar o quadro</translation>
    </message>
    <message>
        <source>Sign in again…</source>
        <translation>Fazer login de novo…</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>Abrir as configurações</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar o comando</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Tentar agora</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Show the disk</source>
        <translation>Mostrar o disco</translation>
    </message>
</context>
<context>
    <name>hostler::ui::NewTaskDialog</name>
    <message>
        <source>As in the settings</source>
        <translation>Como nas configurações</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Executar</translation>
    </message>
    <message>
        <source>New task</source>
        <translation>Nova tarefa</translation>
    </message>
    <message>
        <source>What should the agent do?</source>
        <translation>O que o agente deve fazer?</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>A folder with a git repository</source>
        <translation>Uma pasta com um repositório git</translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repositório</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Ferramenta</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Esforço</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>The agent works on a branch of its own, from the last commit. Your checkout is not touched until you apply the work.</source>
        <translation>O agente trabalha em uma branch própria, a partir do último commit. O seu checkout não é tocado até você aplicar o trabalho.</translation>
    </message>
    <message>
        <source>Choose the folder of the repository to work on.</source>
        <translation>Escolha a pasta do repositório em que trabalhar.</translation>
    </message>
    <message>
        <source>Start Hostler</source>
        <translation>Iniciar o Hostler</translation>
    </message>
    <message>
        <source>Hostler is not running</source>
        <translation>O Hostler não está rodando</translation>
    </message>
</context>
<context>
    <name>hostler::ui::Notifier</name>
    <message>
        <source>Needs you</source>
        <translation>Precisa de você</translation>
    </message>
    <message>
        <source>Usage limit</source>
        <translation>Limite de uso</translation>
    </message>
    <message>
        <source>No connection to %1</source>
        <translation>Sem conexão com %1</translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) went wrong</source>
        <translation>
            <numerusform>%n tarefa deu errado</numerusform>
            <numerusform>%n tarefas deram errado</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n task(s) finished</source>
        <translation>
            <numerusform>%n tarefa concluída</numerusform>
            <numerusform>%n tarefas concluídas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e mais %n</numerusform>
            <numerusform>e mais %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>hostler::ui::Question</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RequestsPage</name>
    <message>
        <source>Nothing waits for you</source>
        <translation>Nada aguarda você</translation>
    </message>
    <message>
        <source>See the runs</source>
        <translation>Ver as execuções</translation>
    </message>
    <message>
        <source>Answers that stand</source>
        <translation>Respostas permanentes</translation>
    </message>
    <message>
        <source>On %1.</source>
        <translation>Em %1.</translation>
    </message>
    <message>
        <source>On %1. You set it up, but another member may have changed it since.</source>
        <translation>Em %1. Você configurou, mas outro membro pode ter alterado desde então.</translation>
    </message>
    <message>
        <source>On %1. %2 set it up.</source>
        <translation>Em %1. Configurado por %2.</translation>
    </message>
    <message>
        <source>%1 asked: %2</source>
        <translation>%1 pediu: %2</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Permitir</translation>
    </message>
    <message>
        <source>Always allow</source>
        <translation>Permitir sempre</translation>
    </message>
    <message>
        <source>Deny</source>
        <translation>Negar</translation>
    </message>
    <message>
        <source>Always deny</source>
        <translation>Negar sempre</translation>
    </message>
    <message>
        <source>Read the task</source>
        <translation>Ler a tarefa</translation>
    </message>
    <message>
        <source>the agents of %1</source>
        <translation>os agentes de %1</translation>
    </message>
    <message>
        <source>Always allowed on %1: %2</source>
        <translation>Sempre permitido em %1: %2</translation>
    </message>
    <message>
        <source>Always denied on %1: %2</source>
        <translation>Sempre negado em %1: %2</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Esquecer</translation>
    </message>
    <message>
        <source>The command would run as you, at once for its version and then for each of its tasks. Without “Always”, you are asked again when Hostler restarts.</source>
        <translation>O comando rodaria com o seu usuário do sistema, agora para informar a versão e depois em cada tarefa. Sem “Sempre”, você é consultado de novo quando o Hostler reiniciar.</translation>
    </message>
    <message>
        <source>Agents would read and change the files there, and could post them on the board.</source>
        <translation>Os agentes leriam e alterariam os arquivos de lá, e poderiam publicá-los no quadro.</translation>
    </message>
    <message>
        <source>Another member&apos;s agent, command or folder needs your yes, and so does a tool that wants to do more than its mode allows.</source>
        <translation>O agente, o comando ou a pasta de outro membro precisa do seu sim, assim como uma ferramenta que quer fazer mais do que seu modo permite.</translation>
    </message>
    <message>
        <source>The task: %1</source>
        <translation>A tarefa: %1</translation>
    </message>
    <message>
        <source>It would be done as you. If you do not answer in time, it is denied and the run goes on. “Always” covers exactly this, in every task of this board.</source>
        <translation>Seria feito em seu nome. Se você não responder a tempo, é negado e a execução continua. “Sempre” vale exatamente para isto, em toda tarefa deste quadro.</translation>
    </message>
    <message>
        <source>the runs that %1 asks for</source>
        <translation>as execuções pedidas por %1</translation>
    </message>
    <message>
        <source>Unless a rule confines it, it would run as you, and could read and change your files and credentials. “Always” trusts this person from now on.</source>
        <translation>Se nenhuma regra o confinar, ele rodaria com o seu usuário e poderia ler e alterar os seus arquivos e credenciais. “Sempre” confia nesta pessoa daqui em diante.</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RunActions</name>
    <message>
        <source>Cancel the run</source>
        <translation>Cancelar a execução</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Abrir a pasta</translation>
    </message>
    <message>
        <source>Open on the board</source>
        <translation>Abrir no quadro</translation>
    </message>
    <message>
        <source>No browser could be opened for %1</source>
        <translation>Não foi possível abrir um navegador para %1</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Descartar…</translation>
    </message>
    <message>
        <source>Bring the work onto the branch that is checked out in %1</source>
        <translation>Levar o trabalho para a branch ativa em %1</translation>
    </message>
    <message>
        <source>This removes the folder and the branch of “%1”.</source>
        <translation>Isto remove a pasta e a branch de “%1”.</translation>
    </message>
    <message>
        <source>Its run is cancelled first.</source>
        <translation>A execução é cancelada antes.</translation>
    </message>
    <message>
        <source>Discard this task?</source>
        <translation>Descartar esta tarefa?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Discard and lose the work</source>
        <translation>Descartar e perder o trabalho</translation>
    </message>
    <message>
        <source>Hostler cannot tell what would be lost. %1</source>
        <translation>O Hostler não consegue saber o que se perderia. %1</translation>
    </message>
    <message>
        <source>Nothing would be lost: it has no work that exists only there.</source>
        <translation>Nada se perderia: não há trabalho que só exista ali.</translation>
    </message>
    <message>
        <source>You would lose:</source>
        <translation>Você perderia:</translation>
    </message>
    <message numerus="yes">
        <source>%n commit(s) that no other branch has</source>
        <translation>
            <numerusform>%n commit que nenhuma outra branch tem</numerusform>
            <numerusform>%n commits que nenhuma outra branch tem</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>uncommitted changes to %n file(s): %1</source>
        <translation>
            <numerusform>alterações não commitadas em %n arquivo: %1</numerusform>
            <numerusform>alterações não commitadas em %n arquivos: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>uncommitted or unpushed work inside %1</source>
        <translation>trabalho não commitado ou não enviado dentro de %1</translation>
    </message>
    <message>
        <source>The folder has been cleaned up. The work is on the branch %1.</source>
        <translation>A pasta foi removida pela limpeza. O trabalho está na branch %1.</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RunView</name>
    <message>
        <source>Transcript</source>
        <translation>Transcrição</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Alterações</translation>
    </message>
    <message>
        <source>Views of the run</source>
        <translation>Visões da execução</translation>
    </message>
    <message>
        <source>Reply, to go on in the same session</source>
        <translation>Responda para continuar na mesma sessão</translation>
    </message>
    <message>
        <source>Your reply</source>
        <translation>Sua resposta</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Responder</translation>
    </message>
    <message>
        <source>Asked by you in %1 (%2)</source>
        <translation>Pedida por você em %1 (%2)</translation>
    </message>
    <message>
        <source>Asked on %1 (%2)</source>
        <translation>Pedida em %1 (%2)</translation>
    </message>
    <message>
        <source>Asked by %1 on %2 (%3)</source>
        <translation>Pedida por %1 em %2 (%3)</translation>
    </message>
    <message>
        <source>Tokens: %1</source>
        <translation>Tokens: %1</translation>
    </message>
    <message>
        <source>It waits for your answer to a request.</source>
        <translation>Ela aguarda a sua resposta a uma solicitação.</translation>
    </message>
    <message>
        <source>It waits for its turn.</source>
        <translation>Ela aguarda a vez.</translation>
    </message>
    <message>
        <source>The board does not have the result yet.</source>
        <translation>O quadro ainda não tem o resultado.</translation>
    </message>
    <message>
        <source>The board did not take the result. It is kept here.</source>
        <translation>O quadro não aceitou o resultado. Ele está guardado aqui.</translation>
    </message>
    <message>
        <source>Its exit code was %1.</source>
        <translation>O código de saída foi %1.</translation>
    </message>
    <message>
        <source>confined</source>
        <translation>confinada</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RunsPage</name>
    <message>
        <source>No run matches</source>
        <translation>Nenhuma execução corresponde</translation>
    </message>
    <message>
        <source>The search covers titles, ids, tools, boards and people.</source>
        <translation>A busca abrange títulos, ids, ferramentas, quadros e pessoas.</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Limpar a busca</translation>
    </message>
    <message>
        <source>The runs cannot be read</source>
        <translation>Não é possível ler as execuções</translation>
    </message>
    <message>
        <source>Search runs</source>
        <translation>Buscar execuções</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RuntimePanel</name>
    <message>
        <source>%1 on %2, owned by %3</source>
        <translation>%1 em %2, de %3</translation>
    </message>
    <message>
        <source>Only its owner, %1, can change who may use it.</source>
        <translation>Só o dono, %1, pode mudar quem o usa.</translation>
    </message>
    <message>
        <source>Any member of the workspace can create agents on it.</source>
        <translation>Qualquer membro do workspace pode criar agentes nele.</translation>
    </message>
    <message>
        <source>Only you can create agents on it.</source>
        <translation>Só você pode criar agentes nele.</translation>
    </message>
    <message>
        <source>Any member of %1 will be able to create agents on “%2”.</source>
        <translation>Qualquer membro de %1 poderá criar agentes em “%2”.</translation>
    </message>
    <message>
        <source>Make it public in the workspace?</source>
        <translation>Tornar público no espaço de trabalho?</translation>
    </message>
    <message>
        <source>Make it public</source>
        <translation>Tornar público</translation>
    </message>
    <message>
        <source>No agent of another member that you can see is bound to it.</source>
        <translation>Nenhum agente de outro membro que você possa ver está ligado a ele.</translation>
    </message>
    <message>
        <source>These agents of others stay bound to it, and still get tasks:</source>
        <translation>Estes agentes de outras pessoas continuam ligados a ele e ainda recebem tarefas:</translation>
    </message>
    <message>
        <source>%1, of %2</source>
        <translation>%1, de %2</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e mais %n</numerusform>
            <numerusform>e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Only you will be able to create agents on “%1”.</source>
        <translation>Só você poderá criar agentes em “%1”.</translation>
    </message>
    <message>
        <source>Unless you are an admin, the server hides the private agents of others from you. Those stay bound too.</source>
        <translation>Se você não é administrador, o servidor esconde de você os agentes privados dos outros. Eles também continuam ligados.</translation>
    </message>
    <message>
        <source>Make it private?</source>
        <translation>Tornar privado?</translation>
    </message>
    <message>
        <source>Make it private</source>
        <translation>Tornar privado</translation>
    </message>
    <message>
        <source>Its machine does not offer it: %1</source>
        <translation>A máquina dele não o oferece: %1</translation>
    </message>
    <message>
        <source>%1 on this machine, for a Griglia application</source>
        <translation>%1 nesta máquina, para um aplicativo Griglia</translation>
    </message>
    <message>
        <source>Their agents run on %1 and use your AI subscription. One that is not confined runs as you, and can read and change your files and credentials.</source>
        <translation>Os agentes deles rodam em %1 e usam a sua assinatura de IA. Um que não esteja confinado roda com o seu usuário, e pode ler e alterar os seus arquivos e credenciais.</translation>
    </message>
    <message>
        <source>Hostler confines each such run, or asks you where it cannot. The board&apos;s Guests button changes that.</source>
        <translation>O Hostler confina cada execução dessas, ou pergunta a você onde não consegue. O botão Convidados do quadro muda isso.</translation>
    </message>
    <message>
        <source>That is another machine. Unless it runs Hostler, they are not confined, nobody is asked first, and they have your rights on the server.</source>
        <translation>Essa é outra máquina. Se ela não usa o Hostler, eles não são confinados, ninguém é consultado, e eles têm os seus direitos no servidor.</translation>
    </message>
</context>
<context>
    <name>hostler::ui::RuntimesPage</name>
    <message>
        <source>No runtimes yet</source>
        <translation>Ainda não há ambientes de execução</translation>
    </message>
    <message>
        <source>A runtime is one AI tool of one machine, offered to a board.</source>
        <translation>Um runtime é uma ferramenta de IA de uma máquina, oferecida a um quadro.</translation>
    </message>
    <message>
        <source>Connect a board</source>
        <translation>Conectar um quadro</translation>
    </message>
    <message>
        <source>Runtimes</source>
        <translation>Ambientes de execução</translation>
    </message>
    <message>
        <source>Runtime</source>
        <translation>Runtime</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Last seen</source>
        <translation>Último sinal</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Máquina</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Dono</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translation>Visibilidade</translation>
    </message>
    <message>
        <source>Add a custom runtime…</source>
        <translation>Adicionar ambiente personalizado…</translation>
    </message>
    <message>
        <source>%1 — other machines are shown as last heard of</source>
        <translation>%1 — as outras máquinas aparecem como da última vez</translation>
    </message>
    <message>
        <source>%1 — paused</source>
        <translation>%1 — pausado</translation>
    </message>
    <message>
        <source>%1, held until %2</source>
        <translation>%1, retido até %2</translation>
    </message>
    <message>
        <source>%1, held</source>
        <translation>%1, retido</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>Esta</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Você</translation>
    </message>
</context>
<context>
    <name>hostler::ui::Session</name>
    <message>
        <source>the local queue</source>
        <translation>fila local</translation>
    </message>
</context>
<context>
    <name>hostler::ui::SettingField</name>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>The first one found</source>
        <translation>A primeira encontrada</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Sem limite</translation>
    </message>
    <message>
        <source>Edit the project and run commands</source>
        <translation>Editar o projeto e executar comandos</translation>
    </message>
    <message>
        <source>Anything, with no sandbox</source>
        <translation>Qualquer coisa, sem sandbox</translation>
    </message>
    <message>
        <source>Finished tasks, and problems</source>
        <translation>Tarefas concluídas e problemas</translation>
    </message>
    <message>
        <source>Only problems</source>
        <translation>Só problemas</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como o sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Set by the variable %1, which overrides this setting.</source>
        <translation>Definido pela variável %1, que prevalece sobre esta configuração.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>None: its tasks wait</source>
        <translation>Nenhuma: suas tarefas esperam</translation>
    </message>
</context>
<context>
    <name>hostler::ui::SettingsDialog</name>
    <message>
        <source>Settings of %1</source>
        <translation>Configurações do %1</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Execuções</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Boards</source>
        <translation>Quadros</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Área de trabalho</translation>
    </message>
    <message>
        <source>Groups of settings</source>
        <translation>Grupos de configurações</translation>
    </message>
    <message>
        <source>Open the file</source>
        <translation>Abrir o arquivo</translation>
    </message>
    <message>
        <source>A change is saved at once, and applies to the next run.</source>
        <translation>Cada alteração é salva na hora e vale para a próxima execução.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>Ferramenta</translation>
    </message>
    <message>
        <source>Start Hostler to see its tools.</source>
        <translation>Inicie o Hostler para ver as ferramentas.</translation>
    </message>
    <message>
        <source>Found at %1</source>
        <translation>Encontrada em %1</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Não encontrada</translation>
    </message>
    <message>
        <source>Not found. Install it with: %1</source>
        <translation>Não encontrada. Instale com: %1</translation>
    </message>
    <message>
        <source>The tool&apos;s own</source>
        <translation>O padrão da ferramenta</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Autostart</source>
        <translation>Início automático</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versão</translation>
    </message>
</context>
<context>
    <name>hostler::ui::TranscriptView</name>
    <message>
        <source>Go to the end</source>
        <translation>Ir para o fim</translation>
    </message>
    <message>
        <source>Transcript</source>
        <translation>Transcrição</translation>
    </message>
</context>
<context>
    <name>hostler::ui::Tray</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e mais %n</numerusform>
            <numerusform>e mais %n</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;New task…</source>
        <translation>&amp;Nova tarefa…</translation>
    </message>
    <message>
        <source>&amp;Open Hostler</source>
        <translation>&amp;Abrir o Hostler</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Configurações…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Sair</translation>
    </message>
    <message>
        <source>How to update to %1…</source>
        <translation>Como atualizar para a %1…</translation>
    </message>
    <message>
        <source>Update now</source>
        <translation>Atualizar agora</translation>
    </message>
</context>
<context>
    <name>hostler::ui::UpdateBox</name>
    <message>
        <source>Update to %1</source>
        <translation>Atualizar para a %1</translation>
    </message>
    <message>
        <source>Check for updates</source>
        <translation>Procurar atualizações</translation>
    </message>
    <message>
        <source>Hostler is not running</source>
        <translation>O Hostler não está rodando</translation>
    </message>
</context>
<context>
    <name>hostler::ui::Welcome</name>
    <message>
        <source>Run a task here</source>
        <translation>Executar uma tarefa aqui</translation>
    </message>
    <message>
        <source>Connect a board</source>
        <translation>Conectar um quadro</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Verificar de novo</translation>
    </message>
    <message>
        <source>Welcome to Hostler</source>
        <translation>Boas-vindas ao Hostler</translation>
    </message>
    <message>
        <source>Hostler runs AI coding tools on your tasks, each in a folder of its own. A run survives a crash or a restart, and nothing that it made is lost.</source>
        <translation>O Hostler executa ferramentas de IA de programação nas suas tarefas, cada uma em uma pasta própria. Uma execução sobrevive a uma falha ou a um reinício, e nada do que ela fez se perde.</translation>
    </message>
    <message>
        <source>Install one of these tools first.</source>
        <translation>Primeiro instale uma destas ferramentas.</translation>
    </message>
    <message>
        <source>Give a tool a task in one of your repositories, or take tasks from a board.</source>
        <translation>Dê a uma ferramenta uma tarefa em um repositório seu, ou pegue tarefas de um quadro.</translation>
    </message>
    <message>
        <source>A board is connected. Assign a task to an agent there, and it shows up here.</source>
        <translation>Um quadro está conectado. Atribua lá uma tarefa a um agente, e ela aparece aqui.</translation>
    </message>
    <message>
        <source>Signed in</source>
        <translation>Login feito</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Não encontrada</translation>
    </message>
    <message>
        <source>Not found. Install it with: %1</source>
        <translation>Não encontrada. Instale com: %1</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Encontrada</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Signed out. Sign in with: %1</source>
        <translation>Sem login. Faça login com: %1</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copiar o comando</translation>
    </message>
</context>
</TS>
