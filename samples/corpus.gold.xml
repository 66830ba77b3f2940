<?xml version="1.0" encoding="UTF-8"?>
<teiCorpus xmlns="http://www.tei-c.org/ns/1.0">
<teiHeader>
<fileDesc>
<titleStmt>
<title>The corpusqa sample corpus</title>
</titleStmt>
<publicationStmt>
<p>Distributed with corpusqa as sample data.</p>
</publicationStmt>
<sourceDesc>
<p>The text was written for corpusqa; its people, places and events are fictional.</p>
<p>The annotation (Universal Dependencies v2) is model-labelled. corpus.gold.xml is the reference; corpus.xml is the same text with planted errors.</p>
</sourceDesc>
</fileDesc>
</teiHeader>
<TEI xml:id="news">
<teiHeader>
<fileDesc><titleStmt><title>Town goes back to work as the river falls</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">news</term><term type="year">2000</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="news.1">
<w xml:id="w1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w2" lemma="river" pos="NOUN" msd="Number=Sing">river</w>
<w xml:id="w3" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w4" lemma="run" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">runs</w>
<w xml:id="w5" lemma="through" pos="ADP">through</w>
<w xml:id="w6" lemma="Alder" pos="PROPN" msd="Number=Sing">Alder</w>
<w xml:id="w7" lemma="Ford" pos="PROPN" msd="Number=Sing">Ford</w>
<w xml:id="w8" lemma="fall" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">fell</w>
<w xml:id="w9" lemma="on" pos="ADP">on</w>
<w xml:id="w10" lemma="Monday" pos="PROPN" msd="Number=Sing">Monday</w>
<w xml:id="w11" lemma="after" pos="ADP">after</w>
<w xml:id="w12" lemma="three" pos="NUM" msd="NumForm=Word|NumType=Card">three</w>
<w xml:id="w13" lemma="day" pos="NOUN" msd="Number=Plur">days</w>
<w xml:id="w14" lemma="of" pos="ADP">of</w>
<w xml:id="w15" lemma="heavy" pos="ADJ" msd="Degree=Pos">heavy</w>
<w xml:id="w16" lemma="rain" pos="NOUN" msd="Number=Sing" join="right">rain</w>
<pc xml:id="w17" lemma="," pos="PUNCT">,</pc>
<w xml:id="w18" lemma="and" pos="CCONJ">and</w>
<w xml:id="w19" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w20" lemma="town" pos="NOUN" msd="Number=Sing">town</w>
<w xml:id="w21" lemma="go" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">went</w>
<w xml:id="w22" lemma="back" pos="ADV">back</w>
<w xml:id="w23" lemma="to" pos="ADP">to</w>
<w xml:id="w24" lemma="work" pos="NOUN" msd="Number=Sing" join="right">work</w>
<pc xml:id="w25" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2 #w1"/>
<link ana="ud-syn:nsubj" target="#w8 #w2"/>
<link ana="ud-syn:nsubj" target="#w4 #w3"/>
<link ana="ud-syn:acl_relcl" target="#w2 #w4"/>
<link ana="ud-syn:case" target="#w7 #w5"/>
<link ana="ud-syn:compound" target="#w7 #w6"/>
<link ana="ud-syn:obl" target="#w4 #w7"/>
<link ana="ud-syn:root" target="#news.1 #w8"/>
<link ana="ud-syn:case" target="#w10 #w9"/>
<link ana="ud-syn:obl" target="#w8 #w10"/>
<link ana="ud-syn:case" target="#w13 #w11"/>
<link ana="ud-syn:nummod" target="#w13 #w12"/>
<link ana="ud-syn:obl" target="#w8 #w13"/>
<link ana="ud-syn:case" target="#w16 #w14"/>
<link ana="ud-syn:amod" target="#w16 #w15"/>
<link ana="ud-syn:nmod" target="#w13 #w16"/>
<link ana="ud-syn:punct" target="#w21 #w17"/>
<link ana="ud-syn:cc" target="#w21 #w18"/>
<link ana="ud-syn:det" target="#w20 #w19"/>
<link ana="ud-syn:nsubj" target="#w21 #w20"/>
<link ana="ud-syn:conj" target="#w8 #w21"/>
<link ana="ud-syn:advmod" target="#w21 #w22"/>
<link ana="ud-syn:case" target="#w24 #w23"/>
<link ana="ud-syn:obl" target="#w21 #w24"/>
<link ana="ud-syn:punct" target="#w8 #w25"/>
</linkGrp>
</s>
<s xml:id="news.2">
<w xml:id="w26" lemma="engineer" pos="NOUN" msd="Number=Plur">Engineers</w>
<w xml:id="w27" lemma="say" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w28" lemma="that" pos="SCONJ">that</w>
<w xml:id="w29" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w30" lemma="water" pos="NOUN" msd="Number=Sing">water</w>
<w xml:id="w31" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w32" lemma="cut" pos="VERB" msd="Tense=Past|VerbForm=Part">cut</w>
<w xml:id="w33" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w34" lemma="road" pos="NOUN" msd="Number=Plur">roads</w>
<w xml:id="w35" lemma="and" pos="CCONJ">and</w>
<w xml:id="w36" lemma="damage" pos="VERB" msd="Tense=Past|VerbForm=Part">damaged</w>
<w xml:id="w37" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w38" lemma="base" pos="NOUN" msd="Number=Plur">bases</w>
<w xml:id="w39" lemma="of" pos="ADP">of</w>
<w xml:id="w40" lemma="several" pos="ADJ" msd="Degree=Pos">several</w>
<w xml:id="w41" lemma="lamp" pos="NOUN" msd="Number=Sing">lamp</w>
<w xml:id="w42" lemma="post" pos="NOUN" msd="Number=Plur" join="right">posts</w>
<pc xml:id="w43" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w27 #w26"/>
<link ana="ud-syn:root" target="#news.2 #w27"/>
<link ana="ud-syn:mark" target="#w32 #w28"/>
<link ana="ud-syn:det" target="#w30 #w29"/>
<link ana="ud-syn:nsubj" target="#w32 #w30"/>
<link ana="ud-syn:aux" target="#w32 #w31"/>
<link ana="ud-syn:ccomp" target="#w27 #w32"/>
<link ana="ud-syn:nummod" target="#w34 #w33"/>
<link ana="ud-syn:obj" target="#w32 #w34"/>
<link ana="ud-syn:cc" target="#w36 #w35"/>
<link ana="ud-syn:conj" target="#w32 #w36"/>
<link ana="ud-syn:det" target="#w38 #w37"/>
<link ana="ud-syn:obj" target="#w36 #w38"/>
<link ana="ud-syn:case" target="#w42 #w39"/>
<link ana="ud-syn:amod" target="#w42 #w40"/>
<link ana="ud-syn:compound" target="#w42 #w41"/>
<link ana="ud-syn:nmod" target="#w38 #w42"/>
<link ana="ud-syn:punct" target="#w27 #w43"/>
</linkGrp>
</s>
<s xml:id="news.3">
<w xml:id="w44" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w45" lemma="find" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">found</w>
<w xml:id="w46" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w47" lemma="crack" pos="NOUN" msd="Number=Plur">cracks</w>
<w xml:id="w48" lemma="in" pos="ADP">in</w>
<w xml:id="w49" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w50" lemma="bridge" pos="NOUN" msd="Number=Sing" join="right">bridge</w>
<pc xml:id="w51" lemma="," pos="PUNCT">,</pc>
<w xml:id="w52" lemma="but" pos="CCONJ">but</w>
<w xml:id="w53" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w54" lemma="willow" pos="NOUN" msd="Number=Sing">willow</w>
<w xml:id="w55" lemma="still" pos="ADV">still</w>
<w xml:id="w56" lemma="lie" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lay</w>
<w xml:id="w57" lemma="across" pos="ADP">across</w>
<w xml:id="w58" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w59" lemma="path" pos="NOUN" msd="Number=Sing">path</w>
<w xml:id="w60" lemma="to" pos="ADP">to</w>
<w xml:id="w61" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w62" lemma="school" pos="NOUN" msd="Number=Sing" join="right">school</w>
<pc xml:id="w63" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w45 #w44"/>
<link ana="ud-syn:root" target="#news.3 #w45"/>
<link ana="ud-syn:det" target="#w47 #w46"/>
<link ana="ud-syn:obj" target="#w45 #w47"/>
<link ana="ud-syn:case" target="#w50 #w48"/>
<link ana="ud-syn:det" target="#w50 #w49"/>
<link ana="ud-syn:obl" target="#w45 #w50"/>
<link ana="ud-syn:punct" target="#w56 #w51"/>
<link ana="ud-syn:cc" target="#w56 #w52"/>
<link ana="ud-syn:det" target="#w54 #w53"/>
<link ana="ud-syn:nsubj" target="#w56 #w54"/>
<link ana="ud-syn:advmod" target="#w56 #w55"/>
<link ana="ud-syn:conj" target="#w45 #w56"/>
<link ana="ud-syn:case" target="#w59 #w57"/>
<link ana="ud-syn:det" target="#w59 #w58"/>
<link ana="ud-syn:obl" target="#w56 #w59"/>
<link ana="ud-syn:case" target="#w62 #w60"/>
<link ana="ud-syn:det" target="#w62 #w61"/>
<link ana="ud-syn:nmod" target="#w59 #w62"/>
<link ana="ud-syn:punct" target="#w45 #w63"/>
</linkGrp>
</s>
<s xml:id="news.4">
<w xml:id="w64" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w65" lemma="crew" pos="NOUN" msd="Number=Sing">crew</w>
<w xml:id="w66" lemma="with" pos="ADP">with</w>
<w xml:id="w67" lemma="axe" pos="NOUN" msd="Number=Plur">axes</w>
<w xml:id="w68" lemma="and" pos="CCONJ">and</w>
<w xml:id="w69" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w70" lemma="chain" pos="NOUN" msd="Number=Sing">chain</w>
<w xml:id="w71" lemma="saw" pos="NOUN" msd="Number=Sing">saw</w>
<w xml:id="w72" lemma="cut" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">cut</w>
<w xml:id="w73" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w74" lemma="into" pos="ADP">into</w>
<w xml:id="w75" lemma="log" pos="NOUN" msd="Number=Plur">logs</w>
<w xml:id="w76" lemma="before" pos="SCONJ">before</w>
<w xml:id="w77" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w78" lemma="light" pos="NOUN" msd="Number=Sing">light</w>
<w xml:id="w79" lemma="fail" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">failed</w>
<pc xml:id="w80" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w65 #w64"/>
<link ana="ud-syn:nsubj" target="#w72 #w65"/>
<link ana="ud-syn:case" target="#w67 #w66"/>
<link ana="ud-syn:nmod" target="#w65 #w67"/>
<link ana="ud-syn:cc" target="#w71 #w68"/>
<link ana="ud-syn:det" target="#w71 #w69"/>
<link ana="ud-syn:compound" target="#w71 #w70"/>
<link ana="ud-syn:conj" target="#w67 #w71"/>
<link ana="ud-syn:root" target="#news.4 #w72"/>
<link ana="ud-syn:obj" target="#w72 #w73"/>
<link ana="ud-syn:case" target="#w75 #w74"/>
<link ana="ud-syn:obl" target="#w72 #w75"/>
<link ana="ud-syn:mark" target="#w79 #w76"/>
<link ana="ud-syn:det" target="#w78 #w77"/>
<link ana="ud-syn:nsubj" target="#w79 #w78"/>
<link ana="ud-syn:advcl" target="#w72 #w79"/>
<link ana="ud-syn:punct" target="#w72 #w80"/>
</linkGrp>
</s>
<s xml:id="news.5">
<w xml:id="w81" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w82" lemma="council" pos="NOUN" msd="Number=Sing">council</w>
<w xml:id="w83" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w84" lemma="fell" pos="VERB" msd="VerbForm=Inf">fell</w>
<w xml:id="w85" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w86" lemma="other" pos="ADJ" msd="Degree=Pos">other</w>
<w xml:id="w87" lemma="tree" pos="NOUN" msd="Number=Plur">trees</w>
<w xml:id="w88" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w89" lemma="lean" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">lean</w>
<w xml:id="w90" lemma="over" pos="ADP">over</w>
<w xml:id="w91" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w92" lemma="bank" pos="NOUN" msd="Number=Sing" join="right">bank</w>
<pc xml:id="w93" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w82 #w81"/>
<link ana="ud-syn:nsubj" target="#w84 #w82"/>
<link ana="ud-syn:aux" target="#w84 #w83"/>
<link ana="ud-syn:root" target="#news.5 #w84"/>
<link ana="ud-syn:nummod" target="#w87 #w85"/>
<link ana="ud-syn:amod" target="#w87 #w86"/>
<link ana="ud-syn:obj" target="#w84 #w87"/>
<link ana="ud-syn:nsubj" target="#w89 #w88"/>
<link ana="ud-syn:acl_relcl" target="#w87 #w89"/>
<link ana="ud-syn:case" target="#w92 #w90"/>
<link ana="ud-syn:det" target="#w92 #w91"/>
<link ana="ud-syn:obl" target="#w89 #w92"/>
<link ana="ud-syn:punct" target="#w84 #w93"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news.6">
<w xml:id="w94" lemma="at" pos="ADP">At</w>
<w xml:id="w95" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w96" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
<w xml:id="w97" lemma="mill" pos="NOUN" msd="Number=Sing" join="right">mill</w>
<pc xml:id="w98" lemma="," pos="PUNCT">,</pc>
<w xml:id="w99" lemma="volunteer" pos="NOUN" msd="Number=Plur">volunteers</w>
<w xml:id="w100" lemma="work" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">worked</w>
<w xml:id="w101" lemma="round" pos="ADP">round</w>
<w xml:id="w102" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w103" lemma="clock" pos="NOUN" msd="Number=Sing">clock</w>
<w xml:id="w104" lemma="to" pos="PART">to</w>
<w xml:id="w105" lemma="lay" pos="VERB" msd="VerbForm=Inf">lay</w>
<w xml:id="w106" lemma="sandbag" pos="NOUN" msd="Number=Plur">sandbags</w>
<w xml:id="w107" lemma="along" pos="ADP">along</w>
<w xml:id="w108" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w109" lemma="back" pos="ADJ" msd="Degree=Pos">back</w>
<w xml:id="w110" lemma="wall" pos="NOUN" msd="Number=Sing" join="right">wall</w>
<pc xml:id="w111" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:case" target="#w97 #w94"/>
<link ana="ud-syn:det" target="#w97 #w95"/>
<link ana="ud-syn:amod" target="#w97 #w96"/>
<link ana="ud-syn:obl" target="#w100 #w97"/>
<link ana="ud-syn:punct" target="#w97 #w98"/>
<link ana="ud-syn:nsubj" target="#w100 #w99"/>
<link ana="ud-syn:root" target="#news.6 #w100"/>
<link ana="ud-syn:case" target="#w103 #w101"/>
<link ana="ud-syn:det" target="#w103 #w102"/>
<link ana="ud-syn:obl" target="#w100 #w103"/>
<link ana="ud-syn:mark" target="#w105 #w104"/>
<link ana="ud-syn:advcl" target="#w100 #w105"/>
<link ana="ud-syn:obj" target="#w105 #w106"/>
<link ana="ud-syn:case" target="#w110 #w107"/>
<link ana="ud-syn:det" target="#w110 #w108"/>
<link ana="ud-syn:amod" target="#w110 #w109"/>
<link ana="ud-syn:obl" target="#w105 #w110"/>
<link ana="ud-syn:punct" target="#w100 #w111"/>
</linkGrp>
</s>
<s xml:id="news.7">
<w xml:id="w112" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w113" lemma="have" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w114" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w115" lemma="power" pos="NOUN" msd="Number=Sing" join="right">power</w>
<pc xml:id="w116" lemma="," pos="PUNCT">,</pc>
<w xml:id="w117" lemma="so" pos="ADV">so</w>
<w xml:id="w118" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w119" lemma="make" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">made</w>
<w xml:id="w120" lemma="tea" pos="NOUN" msd="Number=Sing">tea</w>
<w xml:id="w121" lemma="on" pos="ADP">on</w>
<w xml:id="w122" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w123" lemma="camping" pos="NOUN" msd="Number=Sing">camping</w>
<w xml:id="w124" lemma="stove" pos="NOUN" msd="Number=Sing">stove</w>
<w xml:id="w125" lemma="and" pos="CCONJ">and</w>
<w xml:id="w126" lemma="pass" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">passed</w>
<w xml:id="w127" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w128" lemma="round" pos="ADV" join="right">round</w>
<pc xml:id="w129" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w113 #w112"/>
<link ana="ud-syn:root" target="#news.7 #w113"/>
<link ana="ud-syn:det" target="#w115 #w114"/>
<link ana="ud-syn:obj" target="#w113 #w115"/>
<link ana="ud-syn:punct" target="#w119 #w116"/>
<link ana="ud-syn:advmod" target="#w119 #w117"/>
<link ana="ud-syn:nsubj" target="#w119 #w118"/>
<link ana="ud-syn:parataxis" target="#w113 #w119"/>
<link ana="ud-syn:obj" target="#w119 #w120"/>
<link ana="ud-syn:case" target="#w124 #w121"/>
<link ana="ud-syn:det" target="#w124 #w122"/>
<link ana="ud-syn:compound" target="#w124 #w123"/>
<link ana="ud-syn:obl" target="#w119 #w124"/>
<link ana="ud-syn:cc" target="#w126 #w125"/>
<link ana="ud-syn:conj" target="#w119 #w126"/>
<link ana="ud-syn:obj" target="#w126 #w127"/>
<link ana="ud-syn:advmod" target="#w126 #w128"/>
<link ana="ud-syn:punct" target="#w113 #w129"/>
</linkGrp>
</s>
<s xml:id="news.8">
<pc xml:id="w130" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w131" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">It</w>
<w xml:id="w132" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
<w xml:id="w133" lemma="be" pos="AUX" msd="Tense=Past|VerbForm=Part">been</w>
<w xml:id="w134" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w135" lemma="long" pos="ADJ" msd="Degree=Pos">long</w>
<w xml:id="w136" lemma="week" pos="NOUN" msd="Number=Sing" join="right">week</w>
<pc xml:id="w137" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w138" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w139" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w140" lemma="mayor" pos="NOUN" msd="Number=Sing">mayor</w>
<w xml:id="w141" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w142" lemma="as" pos="SCONJ">as</w>
<w xml:id="w143" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w144" lemma="make" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">made</w>
<w xml:id="w145" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
<w xml:id="w146" lemma="morning" pos="NOUN" msd="Number=Sing">morning</w>
<w xml:id="w147" lemma="round" pos="NOUN" msd="Number=Sing">round</w>
<w xml:id="w148" lemma="of" pos="ADP">of</w>
<w xml:id="w149" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w150" lemma="street" pos="NOUN" msd="Number=Plur" join="right">streets</w>
<pc xml:id="w151" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w136 #w130"/>
<link ana="ud-syn:nsubj" target="#w136 #w131"/>
<link ana="ud-syn:aux" target="#w136 #w132"/>
<link ana="ud-syn:cop" target="#w136 #w133"/>
<link ana="ud-syn:det" target="#w136 #w134"/>
<link ana="ud-syn:amod" target="#w136 #w135"/>
<link ana="ud-syn:ccomp" target="#w141 #w136"/>
<link ana="ud-syn:punct" target="#w136 #w137"/>
<link ana="ud-syn:punct" target="#w136 #w138"/>
<link ana="ud-syn:det" target="#w140 #w139"/>
<link ana="ud-syn:nsubj" target="#w141 #w140"/>
<link ana="ud-syn:root" target="#news.8 #w141"/>
<link ana="ud-syn:mark" target="#w144 #w142"/>
<link ana="ud-syn:nsubj" target="#w144 #w143"/>
<link ana="ud-syn:advcl" target="#w141 #w144"/>
<link ana="ud-syn:nmod_poss" target="#w147 #w145"/>
<link ana="ud-syn:compound" target="#w147 #w146"/>
<link ana="ud-syn:obj" target="#w144 #w147"/>
<link ana="ud-syn:case" target="#w150 #w148"/>
<link ana="ud-syn:det" target="#w150 #w149"/>
<link ana="ud-syn:nmod" target="#w147 #w150"/>
<link ana="ud-syn:punct" target="#w141 #w151"/>
</linkGrp>
</s>
<s xml:id="news.9">
<pc xml:id="w152" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w153" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w154" lemma="see" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">saw</w>
<w xml:id="w155" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w156" lemma="water" pos="NOUN" msd="Number=Sing">water</w>
<w xml:id="w157" lemma="rise" pos="VERB" msd="VerbForm=Inf" join="right">rise</w>
<pc xml:id="w158" lemma="," pos="PUNCT">,</pc>
<w xml:id="w159" lemma="and" pos="CCONJ">and</w>
<w xml:id="w160" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w161" lemma="put" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">put</w>
<w xml:id="w162" lemma="our" pos="PRON" msd="Case=Gen|Number=Plur|Person=1|Poss=Yes|PronType=Prs">our</w>
<w xml:id="w163" lemma="plan" pos="NOUN" msd="Number=Sing">plan</w>
<w xml:id="w164" lemma="to" pos="ADP">to</w>
<w xml:id="w165" lemma="work" pos="NOUN" msd="Number=Sing" join="right">work</w>
<pc xml:id="w166" lemma="." pos="PUNCT" join="right">.</pc>
<pc xml:id="w167" lemma="&quot;" pos="PUNCT">"</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w154 #w152"/>
<link ana="ud-syn:nsubj" target="#w154 #w153"/>
<link ana="ud-syn:root" target="#news.9 #w154"/>
<link ana="ud-syn:det" target="#w156 #w155"/>
<link ana="ud-syn:obj" target="#w154 #w156"/>
<link ana="ud-syn:xcomp" target="#w154 #w157"/>
<link ana="ud-syn:punct" target="#w161 #w158"/>
<link ana="ud-syn:cc" target="#w161 #w159"/>
<link ana="ud-syn:nsubj" target="#w161 #w160"/>
<link ana="ud-syn:conj" target="#w154 #w161"/>
<link ana="ud-syn:nmod_poss" target="#w163 #w162"/>
<link ana="ud-syn:obj" target="#w161 #w163"/>
<link ana="ud-syn:case" target="#w165 #w164"/>
<link ana="ud-syn:obl" target="#w161 #w165"/>
<link ana="ud-syn:punct" target="#w154 #w166"/>
<link ana="ud-syn:punct" target="#w154 #w167"/>
</linkGrp>
</s>
<s xml:id="news.10">
<w xml:id="w168" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">One</w>
<w xml:id="w169" lemma="farmer" pos="NOUN" msd="Number=Sing">farmer</w>
<w xml:id="w170" lemma="move" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">moved</w>
<w xml:id="w171" lemma="sixty" pos="NUM" msd="NumForm=Word|NumType=Card">sixty</w>
<w xml:id="w172" lemma="sheep" pos="NOUN" msd="Number=Plur">sheep</w>
<w xml:id="w173" lemma="to" pos="ADP">to</w>
<w xml:id="w174" lemma="high" pos="ADJ" msd="Degree=Cmp">higher</w>
<w xml:id="w175" lemma="ground" pos="NOUN" msd="Number=Sing">ground</w>
<w xml:id="w176" lemma="by" pos="ADP">by</w>
<w xml:id="w177" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w178" lemma="light" pos="NOUN" msd="Number=Sing">light</w>
<w xml:id="w179" lemma="of" pos="ADP">of</w>
<w xml:id="w180" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w181" lemma="tractor" pos="NOUN" msd="Number=Sing" join="right">tractor</w>
<pc xml:id="w182" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nummod" target="#w169 #w168"/>
<link ana="ud-syn:nsubj" target="#w170 #w169"/>
<link ana="ud-syn:root" target="#news.10 #w170"/>
<link ana="ud-syn:nummod" target="#w172 #w171"/>
<link ana="ud-syn:obj" target="#w170 #w172"/>
<link ana="ud-syn:case" target="#w175 #w173"/>
<link ana="ud-syn:amod" target="#w175 #w174"/>
<link ana="ud-syn:obl" target="#w170 #w175"/>
<link ana="ud-syn:case" target="#w178 #w176"/>
<link ana="ud-syn:det" target="#w178 #w177"/>
<link ana="ud-syn:obl" target="#w170 #w178"/>
<link ana="ud-syn:case" target="#w181 #w179"/>
<link ana="ud-syn:nmod_poss" target="#w181 #w180"/>
<link ana="ud-syn:nmod" target="#w178 #w181"/>
<link ana="ud-syn:punct" target="#w170 #w182"/>
</linkGrp>
</s>
<s xml:id="news.11">
<w xml:id="w183" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w184" lemma="single" pos="ADJ" msd="Degree=Pos">single</w>
<w xml:id="w185" lemma="sheep" pos="NOUN" msd="Number=Sing">sheep</w>
<w xml:id="w186" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w187" lemma="leave" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">left</w>
<w xml:id="w188" lemma="behind" pos="ADV" join="right">behind</w>
<pc xml:id="w189" lemma="," pos="PUNCT">,</pc>
<w xml:id="w190" lemma="but" pos="CCONJ">but</w>
<w xml:id="w191" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w192" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w193" lemma="late" pos="ADV" msd="Degree=Cmp">later</w>
<w xml:id="w194" lemma="find" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">found</w>
<w xml:id="w195" lemma="on" pos="ADP">on</w>
<w xml:id="w196" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w197" lemma="shed" pos="NOUN" msd="Number=Sing">shed</w>
<w xml:id="w198" lemma="roof" pos="NOUN" msd="Number=Sing">roof</w>
<w xml:id="w199" lemma="with" pos="ADP">with</w>
<w xml:id="w200" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w201" lemma="slight" pos="ADJ" msd="Degree=Pos">slight</w>
<w xml:id="w202" lemma="wound" pos="NOUN" msd="Number=Sing">wound</w>
<w xml:id="w203" lemma="to" pos="ADP">to</w>
<w xml:id="w204" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">one</w>
<w xml:id="w205" lemma="leg" pos="NOUN" msd="Number=Sing" join="right">leg</w>
<pc xml:id="w206" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w185 #w183"/>
<link ana="ud-syn:amod" target="#w185 #w184"/>
<link ana="ud-syn:nsubj_pass" target="#w187 #w185"/>
<link ana="ud-syn:aux_pass" target="#w187 #w186"/>
<link ana="ud-syn:root" target="#news.11 #w187"/>
<link ana="ud-syn:advmod" target="#w187 #w188"/>
<link ana="ud-syn:punct" target="#w194 #w189"/>
<link ana="ud-syn:cc" target="#w194 #w190"/>
<link ana="ud-syn:nsubj_pass" target="#w194 #w191"/>
<link ana="ud-syn:aux_pass" target="#w194 #w192"/>
<link ana="ud-syn:advmod" target="#w194 #w193"/>
<link ana="ud-syn:conj" target="#w187 #w194"/>
<link ana="ud-syn:case" target="#w198 #w195"/>
<link ana="ud-syn:det" target="#w198 #w196"/>
<link ana="ud-syn:compound" target="#w198 #w197"/>
<link ana="ud-syn:obl" target="#w194 #w198"/>
<link ana="ud-syn:case" target="#w202 #w199"/>
<link ana="ud-syn:det" target="#w202 #w200"/>
<link ana="ud-syn:amod" target="#w202 #w201"/>
<link ana="ud-syn:obl" target="#w194 #w202"/>
<link ana="ud-syn:case" target="#w205 #w203"/>
<link ana="ud-syn:nummod" target="#w205 #w204"/>
<link ana="ud-syn:nmod" target="#w202 #w205"/>
<link ana="ud-syn:punct" target="#w187 #w206"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news.12">
<w xml:id="w207" lemma="resident" pos="NOUN" msd="Number=Plur">Residents</w>
<w xml:id="w208" lemma="now" pos="ADV" msd="PronType=Dem">now</w>
<w xml:id="w209" lemma="plan" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">plan</w>
<w xml:id="w210" lemma="to" pos="PART">to</w>
<w xml:id="w211" lemma="found" pos="VERB" msd="VerbForm=Inf">found</w>
<w xml:id="w212" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w213" lemma="trust" pos="NOUN" msd="Number=Sing">trust</w>
<w xml:id="w214" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w215" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w216" lemma="pay" pos="VERB" msd="VerbForm=Inf">pay</w>
<w xml:id="w217" lemma="for" pos="ADP">for</w>
<w xml:id="w218" lemma="repair" pos="NOUN" msd="Number=Sing">repair</w>
<w xml:id="w219" lemma="work" pos="NOUN" msd="Number=Sing" join="right">work</w>
<pc xml:id="w220" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w209 #w207"/>
<link ana="ud-syn:advmod" target="#w209 #w208"/>
<link ana="ud-syn:root" target="#news.12 #w209"/>
<link ana="ud-syn:mark" target="#w211 #w210"/>
<link ana="ud-syn:xcomp" target="#w209 #w211"/>
<link ana="ud-syn:det" target="#w213 #w212"/>
<link ana="ud-syn:obj" target="#w211 #w213"/>
<link ana="ud-syn:nsubj" target="#w216 #w214"/>
<link ana="ud-syn:aux" target="#w216 #w215"/>
<link ana="ud-syn:acl_relcl" target="#w213 #w216"/>
<link ana="ud-syn:case" target="#w219 #w217"/>
<link ana="ud-syn:compound" target="#w219 #w218"/>
<link ana="ud-syn:obl" target="#w216 #w219"/>
<link ana="ud-syn:punct" target="#w209 #w220"/>
</linkGrp>
</s>
<s xml:id="news.13">
<w xml:id="w221" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w222" lemma="council" pos="NOUN" msd="Number=Sing">council</w>
<w xml:id="w223" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w224" lemma="set" pos="VERB" msd="Tense=Past|VerbForm=Part">set</w>
<w xml:id="w225" lemma="aside" pos="ADV">aside</w>
<w xml:id="w226" lemma="money" pos="NOUN" msd="Number=Sing">money</w>
<w xml:id="w227" lemma="to" pos="PART">to</w>
<w xml:id="w228" lemma="back" pos="VERB" msd="VerbForm=Inf">back</w>
<w xml:id="w229" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w230" lemma="plan" pos="NOUN" msd="Number=Sing" join="right">plan</w>
<pc xml:id="w231" lemma="," pos="PUNCT">,</pc>
<w xml:id="w232" lemma="although" pos="SCONJ">although</w>
<w xml:id="w233" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem">that</w>
<w xml:id="w234" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">leaves</w>
<w xml:id="w235" lemma="little" pos="ADJ" msd="Degree=Pos">little</w>
<w xml:id="w236" lemma="for" pos="ADP">for</w>
<w xml:id="w237" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w238" lemma="road" pos="NOUN" msd="Number=Plur" join="right">roads</w>
<pc xml:id="w239" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w222 #w221"/>
<link ana="ud-syn:nsubj" target="#w224 #w222"/>
<link ana="ud-syn:aux" target="#w224 #w223"/>
<link ana="ud-syn:root" target="#news.13 #w224"/>
<link ana="ud-syn:advmod" target="#w224 #w225"/>
<link ana="ud-syn:obj" target="#w224 #w226"/>
<link ana="ud-syn:mark" target="#w228 #w227"/>
<link ana="ud-syn:advcl" target="#w224 #w228"/>
<link ana="ud-syn:det" target="#w230 #w229"/>
<link ana="ud-syn:obj" target="#w228 #w230"/>
<link ana="ud-syn:punct" target="#w234 #w231"/>
<link ana="ud-syn:mark" target="#w234 #w232"/>
<link ana="ud-syn:nsubj" target="#w234 #w233"/>
<link ana="ud-syn:advcl" target="#w224 #w234"/>
<link ana="ud-syn:obj" target="#w234 #w235"/>
<link ana="ud-syn:case" target="#w238 #w236"/>
<link ana="ud-syn:det" target="#w238 #w237"/>
<link ana="ud-syn:obl" target="#w234 #w238"/>
<link ana="ud-syn:punct" target="#w224 #w239"/>
</linkGrp>
</s>
<s xml:id="news.14">
<w xml:id="w240" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">It</w>
<w xml:id="w241" lemma="base" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">bases</w>
<w xml:id="w242" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">its</w>
<w xml:id="w243" lemma="estimate" pos="NOUN" msd="Number=Sing">estimate</w>
<w xml:id="w244" lemma="on" pos="ADP">on</w>
<w xml:id="w245" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w246" lemma="report" pos="NOUN" msd="Number=Sing">report</w>
<w xml:id="w247" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w248" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w249" lemma="read" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">read</w>
<w xml:id="w250" lemma="to" pos="ADP">to</w>
<w xml:id="w251" lemma="member" pos="NOUN" msd="Number=Plur">members</w>
<w xml:id="w252" lemma="on" pos="ADP">on</w>
<w xml:id="w253" lemma="Tuesday" pos="PROPN" msd="Number=Sing" join="right">Tuesday</w>
<pc xml:id="w254" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w241 #w240"/>
<link ana="ud-syn:root" target="#news.14 #w241"/>
<link ana="ud-syn:nmod_poss" target="#w243 #w242"/>
<link ana="ud-syn:obj" target="#w241 #w243"/>
<link ana="ud-syn:case" target="#w246 #w244"/>
<link ana="ud-syn:det" target="#w246 #w245"/>
<link ana="ud-syn:obl" target="#w241 #w246"/>
<link ana="ud-syn:nsubj_pass" target="#w249 #w247"/>
<link ana="ud-syn:aux_pass" target="#w249 #w248"/>
<link ana="ud-syn:acl_relcl" target="#w246 #w249"/>
<link ana="ud-syn:case" target="#w251 #w250"/>
<link ana="ud-syn:obl" target="#w249 #w251"/>
<link ana="ud-syn:case" target="#w253 #w252"/>
<link ana="ud-syn:obl" target="#w249 #w253"/>
<link ana="ud-syn:punct" target="#w241 #w254"/>
</linkGrp>
</s>
<s xml:id="news.15">
<w xml:id="w255" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w256" lemma="report" pos="NOUN" msd="Number=Sing">report</w>
<w xml:id="w257" lemma="warn" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">warns</w>
<w xml:id="w258" lemma="that" pos="SCONJ">that</w>
<w xml:id="w259" lemma="flood" pos="NOUN" msd="Number=Plur">floods</w>
<w xml:id="w260" lemma="like" pos="ADP">like</w>
<w xml:id="w261" lemma="this" pos="DET" msd="Number=Sing|PronType=Dem">this</w>
<w xml:id="w262" lemma="one" pos="NOUN" msd="Number=Sing">one</w>
<w xml:id="w263" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w264" lemma="become" pos="VERB" msd="Tense=Past|VerbForm=Part">become</w>
<w xml:id="w265" lemma="more" pos="ADV" msd="Degree=Cmp">more</w>
<w xml:id="w266" lemma="common" pos="ADJ" msd="Degree=Pos">common</w>
<w xml:id="w267" lemma="since" pos="SCONJ">since</w>
<w xml:id="w268" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w269" lemma="marsh" pos="NOUN" msd="Number=Sing">marsh</w>
<w xml:id="w270" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w271" lemma="drain" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass" join="right">drained</w>
<pc xml:id="w272" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w256 #w255"/>
<link ana="ud-syn:nsubj" target="#w257 #w256"/>
<link ana="ud-syn:root" target="#news.15 #w257"/>
<link ana="ud-syn:mark" target="#w264 #w258"/>
<link ana="ud-syn:nsubj" target="#w264 #w259"/>
<link ana="ud-syn:case" target="#w262 #w260"/>
<link ana="ud-syn:det" target="#w262 #w261"/>
<link ana="ud-syn:nmod" target="#w259 #w262"/>
<link ana="ud-syn:aux" target="#w264 #w263"/>
<link ana="ud-syn:ccomp" target="#w257 #w264"/>
<link ana="ud-syn:advmod" target="#w266 #w265"/>
<link ana="ud-syn:xcomp" target="#w264 #w266"/>
<link ana="ud-syn:mark" target="#w271 #w267"/>
<link ana="ud-syn:det" target="#w269 #w268"/>
<link ana="ud-syn:nsubj_pass" target="#w271 #w269"/>
<link ana="ud-syn:aux_pass" target="#w271 #w270"/>
<link ana="ud-syn:advcl" target="#w264 #w271"/>
<link ana="ud-syn:punct" target="#w257 #w272"/>
</linkGrp>
</s>
<s xml:id="news.16">
<w xml:id="w273" lemma="drain" pos="NOUN" msd="Number=Plur">Drains</w>
<w xml:id="w274" lemma="block" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">blocked</w>
<w xml:id="w275" lemma="by" pos="ADP">by</w>
<w xml:id="w276" lemma="leaf" pos="NOUN" msd="Number=Plur">leaves</w>
<w xml:id="w277" lemma="make" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">made</w>
<w xml:id="w278" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w279" lemma="damage" pos="NOUN" msd="Number=Sing">damage</w>
<w xml:id="w280" lemma="bad" pos="ADJ" msd="Degree=Cmp" join="right">worse</w>
<pc xml:id="w281" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w277 #w273"/>
<link ana="ud-syn:acl" target="#w273 #w274"/>
<link ana="ud-syn:case" target="#w276 #w275"/>
<link ana="ud-syn:obl_agent" target="#w274 #w276"/>
<link ana="ud-syn:root" target="#news.16 #w277"/>
<link ana="ud-syn:det" target="#w279 #w278"/>
<link ana="ud-syn:obj" target="#w277 #w279"/>
<link ana="ud-syn:xcomp" target="#w277 #w280"/>
<link ana="ud-syn:punct" target="#w277 #w281"/>
</linkGrp>
</s>
<s xml:id="news.17">
<w xml:id="w282" lemma="shop" pos="NOUN" msd="Number=Sing">Shop</w>
<w xml:id="w283" lemma="owner" pos="NOUN" msd="Number=Plur">owners</w>
<w xml:id="w284" lemma="put" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">put</w>
<w xml:id="w285" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w286" lemma="cost" pos="NOUN" msd="Number=Sing">cost</w>
<w xml:id="w287" lemma="of" pos="ADP">of</w>
<w xml:id="w288" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w289" lemma="flood" pos="NOUN" msd="Number=Sing">flood</w>
<w xml:id="w290" lemma="at" pos="ADP">at</w>
<w xml:id="w291" lemma="90,000" pos="NUM" msd="NumForm=Digit|NumType=Card">90,000</w>
<w xml:id="w292" lemma="pound" pos="NOUN" msd="Number=Plur" join="right">pounds</w>
<pc xml:id="w293" lemma="," pos="PUNCT">,</pc>
<w xml:id="w294" lemma="and" pos="CCONJ">and</w>
<w xml:id="w295" lemma="some" pos="DET" msd="PronType=Ind">some</w>
<w xml:id="w296" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w297" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w298" lemma="yet" pos="ADV">yet</w>
<w xml:id="w299" lemma="open" pos="VERB" msd="Tense=Past|VerbForm=Part">opened</w>
<w xml:id="w300" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">their</w>
<w xml:id="w301" lemma="door" pos="NOUN" msd="Number=Plur" join="right">doors</w>
<pc xml:id="w302" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:compound" target="#w283 #w282"/>
<link ana="ud-syn:nsubj" target="#w284 #w283"/>
<link ana="ud-syn:root" target="#news.17 #w284"/>
<link ana="ud-syn:det" target="#w286 #w285"/>
<link ana="ud-syn:obj" target="#w284 #w286"/>
<link ana="ud-syn:case" target="#w289 #w287"/>
<link ana="ud-syn:det" target="#w289 #w288"/>
<link ana="ud-syn:nmod" target="#w286 #w289"/>
<link ana="ud-syn:case" target="#w292 #w290"/>
<link ana="ud-syn:nummod" target="#w292 #w291"/>
<link ana="ud-syn:obl" target="#w284 #w292"/>
<link ana="ud-syn:punct" target="#w299 #w293"/>
<link ana="ud-syn:cc" target="#w299 #w294"/>
<link ana="ud-syn:nsubj" target="#w299 #w295"/>
<link ana="ud-syn:aux" target="#w299 #w296"/>
<link ana="ud-syn:advmod" target="#w299 #w297"/>
<link ana="ud-syn:advmod" target="#w299 #w298"/>
<link ana="ud-syn:conj" target="#w284 #w299"/>
<link ana="ud-syn:nmod_poss" target="#w301 #w300"/>
<link ana="ud-syn:obj" target="#w299 #w301"/>
<link ana="ud-syn:punct" target="#w284 #w302"/>
</linkGrp>
</s>
<s xml:id="news.18">
<pc xml:id="w303" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w304" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem" join="right">That</w>
<w xml:id="w305" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
<w xml:id="w306" lemma="money" pos="NOUN" msd="Number=Sing">money</w>
<w xml:id="w307" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w308" lemma="do" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin" join="right">do</w>
<w xml:id="w309" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
<w xml:id="w310" lemma="have" pos="VERB" msd="VerbForm=Inf" join="right">have</w>
<pc xml:id="w311" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w312" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w313" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w314" lemma="baker" pos="NOUN" msd="Number=Sing">baker</w>
<w xml:id="w315" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w316" lemma="after" pos="SCONJ">after</w>
<w xml:id="w317" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w318" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w319" lemma="sweep" pos="VERB" msd="Tense=Past|VerbForm=Part">swept</w>
<w xml:id="w320" lemma="out" pos="ADP">out</w>
<w xml:id="w321" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
<w xml:id="w322" lemma="shop" pos="NOUN" msd="Number=Sing" join="right">shop</w>
<pc xml:id="w323" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w306 #w303"/>
<link ana="ud-syn:nsubj" target="#w306 #w304"/>
<link ana="ud-syn:cop" target="#w306 #w305"/>
<link ana="ud-syn:ccomp" target="#w315 #w306"/>
<link ana="ud-syn:nsubj" target="#w310 #w307"/>
<link ana="ud-syn:aux" target="#w310 #w308"/>
<link ana="ud-syn:advmod" target="#w310 #w309"/>
<link ana="ud-syn:acl_relcl" target="#w306 #w310"/>
<link ana="ud-syn:punct" target="#w306 #w311"/>
<link ana="ud-syn:punct" target="#w306 #w312"/>
<link ana="ud-syn:det" target="#w314 #w313"/>
<link ana="ud-syn:nsubj" target="#w315 #w314"/>
<link ana="ud-syn:root" target="#news.18 #w315"/>
<link ana="ud-syn:mark" target="#w319 #w316"/>
<link ana="ud-syn:nsubj" target="#w319 #w317"/>
<link ana="ud-syn:aux" target="#w319 #w318"/>
<link ana="ud-syn:advcl" target="#w315 #w319"/>
<link ana="ud-syn:compound_prt" target="#w319 #w320"/>
<link ana="ud-syn:nmod_poss" target="#w322 #w321"/>
<link ana="ud-syn:obj" target="#w319 #w322"/>
<link ana="ud-syn:punct" target="#w315 #w323"/>
</linkGrp>
</s>
<s xml:id="news.19">
<w xml:id="w324" lemma="grant" pos="NOUN" msd="Number=Plur">Grants</w>
<w xml:id="w325" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w326" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w327" lemma="pay" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">paid</w>
<w xml:id="w328" lemma="on" pos="ADP">on</w>
<w xml:id="w329" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w330" lemma="basis" pos="NOUN" msd="Number=Plur" join="right">bases</w>
<pc xml:id="w331" lemma="," pos="PUNCT">,</pc>
<w xml:id="w332" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w333" lemma="size" pos="NOUN" msd="Number=Sing">size</w>
<w xml:id="w334" lemma="of" pos="ADP">of</w>
<w xml:id="w335" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w336" lemma="business" pos="NOUN" msd="Number=Sing">business</w>
<w xml:id="w337" lemma="and" pos="CCONJ">and</w>
<w xml:id="w338" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w339" lemma="depth" pos="NOUN" msd="Number=Sing">depth</w>
<w xml:id="w340" lemma="of" pos="ADP">of</w>
<w xml:id="w341" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w342" lemma="water" pos="NOUN" msd="Number=Sing" join="right">water</w>
<pc xml:id="w343" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj_pass" target="#w327 #w324"/>
<link ana="ud-syn:aux" target="#w327 #w325"/>
<link ana="ud-syn:aux_pass" target="#w327 #w326"/>
<link ana="ud-syn:root" target="#news.19 #w327"/>
<link ana="ud-syn:case" target="#w330 #w328"/>
<link ana="ud-syn:nummod" target="#w330 #w329"/>
<link ana="ud-syn:obl" target="#w327 #w330"/>
<link ana="ud-syn:punct" target="#w333 #w331"/>
<link ana="ud-syn:det" target="#w333 #w332"/>
<link ana="ud-syn:appos" target="#w330 #w333"/>
<link ana="ud-syn:case" target="#w336 #w334"/>
<link ana="ud-syn:det" target="#w336 #w335"/>
<link ana="ud-syn:nmod" target="#w333 #w336"/>
<link ana="ud-syn:cc" target="#w339 #w337"/>
<link ana="ud-syn:det" target="#w339 #w338"/>
<link ana="ud-syn:conj" target="#w333 #w339"/>
<link ana="ud-syn:case" target="#w342 #w340"/>
<link ana="ud-syn:det" target="#w342 #w341"/>
<link ana="ud-syn:nmod" target="#w339 #w342"/>
<link ana="ud-syn:punct" target="#w327 #w343"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news.20">
<w xml:id="w344" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w345" lemma="school" pos="NOUN" msd="Number=Sing">school</w>
<w xml:id="w346" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w347" lemma="open" pos="VERB" msd="VerbForm=Inf">open</w>
<w xml:id="w348" lemma="on" pos="ADP">on</w>
<w xml:id="w349" lemma="Friday" pos="PROPN" msd="Number=Sing" join="right">Friday</w>
<pc xml:id="w350" lemma="," pos="PUNCT">,</pc>
<w xml:id="w351" lemma="and" pos="CCONJ">and</w>
<w xml:id="w352" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">its</w>
<w xml:id="w353" lemma="hall" pos="NOUN" msd="Number=Sing">hall</w>
<w xml:id="w354" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w355" lemma="serve" pos="VERB" msd="VerbForm=Inf">serve</w>
<w xml:id="w356" lemma="as" pos="ADP">as</w>
<w xml:id="w357" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w358" lemma="shelter" pos="NOUN" msd="Number=Sing">shelter</w>
<w xml:id="w359" lemma="until" pos="SCONJ">until</w>
<w xml:id="w360" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w361" lemma="last" pos="ADJ" msd="Degree=Pos">last</w>
<w xml:id="w362" lemma="house" pos="NOUN" msd="Number=Plur">houses</w>
<w xml:id="w363" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w364" lemma="dry" pos="ADJ" msd="Degree=Pos" join="right">dry</w>
<pc xml:id="w365" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w345 #w344"/>
<link ana="ud-syn:nsubj" target="#w347 #w345"/>
<link ana="ud-syn:aux" target="#w347 #w346"/>
<link ana="ud-syn:root" target="#news.20 #w347"/>
<link ana="ud-syn:case" target="#w349 #w348"/>
<link ana="ud-syn:obl" target="#w347 #w349"/>
<link ana="ud-syn:punct" target="#w355 #w350"/>
<link ana="ud-syn:cc" target="#w355 #w351"/>
<link ana="ud-syn:nmod_poss" target="#w353 #w352"/>
<link ana="ud-syn:nsubj" target="#w355 #w353"/>
<link ana="ud-syn:aux" target="#w355 #w354"/>
<link ana="ud-syn:conj" target="#w347 #w355"/>
<link ana="ud-syn:case" target="#w358 #w356"/>
<link ana="ud-syn:det" target="#w358 #w357"/>
<link ana="ud-syn:obl" target="#w355 #w358"/>
<link ana="ud-syn:mark" target="#w364 #w359"/>
<link ana="ud-syn:det" target="#w362 #w360"/>
<link ana="ud-syn:amod" target="#w362 #w361"/>
<link ana="ud-syn:nsubj" target="#w364 #w362"/>
<link ana="ud-syn:cop" target="#w364 #w363"/>
<link ana="ud-syn:advcl" target="#w355 #w364"/>
<link ana="ud-syn:punct" target="#w347 #w365"/>
</linkGrp>
</s>
<s xml:id="news.21">
<w xml:id="w366" lemma="light" pos="ADJ" msd="Degree=Pos">Light</w>
<w xml:id="w367" lemma="rain" pos="NOUN" msd="Number=Sing">rain</w>
<w xml:id="w368" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w369" lemma="expect" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">expected</w>
<w xml:id="w370" lemma="at" pos="ADP">at</w>
<w xml:id="w371" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w372" lemma="weekend" pos="NOUN" msd="Number=Sing" join="right">weekend</w>
<pc xml:id="w373" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:amod" target="#w367 #w366"/>
<link ana="ud-syn:nsubj_pass" target="#w369 #w367"/>
<link ana="ud-syn:aux_pass" target="#w369 #w368"/>
<link ana="ud-syn:root" target="#news.21 #w369"/>
<link ana="ud-syn:case" target="#w372 #w370"/>
<link ana="ud-syn:det" target="#w372 #w371"/>
<link ana="ud-syn:obl" target="#w369 #w372"/>
<link ana="ud-syn:punct" target="#w369 #w373"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="news2">
<teiHeader>
<fileDesc><titleStmt><title>Last ferry crosses the Wend</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">news</term><term type="year">1993</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="news2.1">
<w xml:id="w374" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w375" lemma="last" pos="ADJ" msd="Degree=Pos">last</w>
<w xml:id="w376" lemma="ferry" pos="NOUN" msd="Number=Sing">ferry</w>
<w xml:id="w377" lemma="to" pos="PART">to</w>
<w xml:id="w378" lemma="cross" pos="VERB" msd="VerbForm=Inf">cross</w>
<w xml:id="w379" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w380" lemma="Wend" pos="PROPN" msd="Number=Sing">Wend</w>
<w xml:id="w381" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">left</w>
<w xml:id="w382" lemma="Marlow" pos="PROPN" msd="Number=Sing">Marlow</w>
<w xml:id="w383" lemma="Quay" pos="PROPN" msd="Number=Sing">Quay</w>
<w xml:id="w384" lemma="at" pos="ADP">at</w>
<w xml:id="w385" lemma="six" pos="NUM" msd="NumForm=Word|NumType=Card">six</w>
<w xml:id="w386" lemma="on" pos="ADP">on</w>
<w xml:id="w387" lemma="Saturday" pos="PROPN" msd="Number=Sing" join="right">Saturday</w>
<pc xml:id="w388" lemma="," pos="PUNCT">,</pc>
<w xml:id="w389" lemma="and" pos="CCONJ">and</w>
<w xml:id="w390" lemma="half" pos="DET" msd="NumForm=Word|NumType=Frac|PronType=Ind">half</w>
<w xml:id="w391" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w392" lemma="town" pos="NOUN" msd="Number=Sing">town</w>
<w xml:id="w393" lemma="come" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">came</w>
<w xml:id="w394" lemma="to" pos="PART">to</w>
<w xml:id="w395" lemma="watch" pos="VERB" msd="VerbForm=Inf">watch</w>
<w xml:id="w396" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w397" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w376 #w374"/>
<link ana="ud-syn:amod" target="#w376 #w375"/>
<link ana="ud-syn:nsubj" target="#w381 #w376"/>
<link ana="ud-syn:mark" target="#w378 #w377"/>
<link ana="ud-syn:acl" target="#w376 #w378"/>
<link ana="ud-syn:det" target="#w380 #w379"/>
<link ana="ud-syn:obj" target="#w378 #w380"/>
<link ana="ud-syn:root" target="#news2.1 #w381"/>
<link ana="ud-syn:compound" target="#w383 #w382"/>
<link ana="ud-syn:obj" target="#w381 #w383"/>
<link ana="ud-syn:case" target="#w385 #w384"/>
<link ana="ud-syn:obl" target="#w381 #w385"/>
<link ana="ud-syn:case" target="#w387 #w386"/>
<link ana="ud-syn:obl" target="#w381 #w387"/>
<link ana="ud-syn:punct" target="#w393 #w388"/>
<link ana="ud-syn:cc" target="#w393 #w389"/>
<link ana="ud-syn:det_predet" target="#w392 #w390"/>
<link ana="ud-syn:det" target="#w392 #w391"/>
<link ana="ud-syn:nsubj" target="#w393 #w392"/>
<link ana="ud-syn:conj" target="#w381 #w393"/>
<link ana="ud-syn:mark" target="#w395 #w394"/>
<link ana="ud-syn:advcl" target="#w393 #w395"/>
<link ana="ud-syn:obj" target="#w395 #w396"/>
<link ana="ud-syn:punct" target="#w381 #w397"/>
</linkGrp>
</s>
<s xml:id="news2.2">
<w xml:id="w398" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w399" lemma="service" pos="NOUN" msd="Number=Sing">service</w>
<w xml:id="w400" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w401" lemma="run" pos="VERB" msd="Tense=Past|VerbForm=Part">run</w>
<w xml:id="w402" lemma="since" pos="ADP">since</w>
<w xml:id="w403" lemma="1884" pos="NUM" msd="NumForm=Digit|NumType=Card" join="right">1884</w>
<pc xml:id="w404" lemma="," pos="PUNCT">,</pc>
<w xml:id="w405" lemma="but" pos="CCONJ">but</w>
<w xml:id="w406" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w407" lemma="new" pos="ADJ" msd="Degree=Pos">new</w>
<w xml:id="w408" lemma="road" pos="NOUN" msd="Number=Sing">road</w>
<w xml:id="w409" lemma="bridge" pos="NOUN" msd="Number=Sing">bridge</w>
<w xml:id="w410" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w411" lemma="take" pos="VERB" msd="Tense=Past|VerbForm=Part">taken</w>
<w xml:id="w412" lemma="most" pos="ADJ" msd="Degree=Sup">most</w>
<w xml:id="w413" lemma="of" pos="ADP">of</w>
<w xml:id="w414" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">its</w>
<w xml:id="w415" lemma="trade" pos="NOUN" msd="Number=Sing" join="right">trade</w>
<pc xml:id="w416" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w399 #w398"/>
<link ana="ud-syn:nsubj" target="#w401 #w399"/>
<link ana="ud-syn:aux" target="#w401 #w400"/>
<link ana="ud-syn:root" target="#news2.2 #w401"/>
<link ana="ud-syn:case" target="#w403 #w402"/>
<link ana="ud-syn:obl" target="#w401 #w403"/>
<link ana="ud-syn:punct" target="#w411 #w404"/>
<link ana="ud-syn:cc" target="#w411 #w405"/>
<link ana="ud-syn:det" target="#w409 #w406"/>
<link ana="ud-syn:amod" target="#w409 #w407"/>
<link ana="ud-syn:compound" target="#w409 #w408"/>
<link ana="ud-syn:nsubj" target="#w411 #w409"/>
<link ana="ud-syn:aux" target="#w411 #w410"/>
<link ana="ud-syn:conj" target="#w401 #w411"/>
<link ana="ud-syn:obj" target="#w411 #w412"/>
<link ana="ud-syn:case" target="#w415 #w413"/>
<link ana="ud-syn:nmod_poss" target="#w415 #w414"/>
<link ana="ud-syn:nmod" target="#w412 #w415"/>
<link ana="ud-syn:punct" target="#w401 #w416"/>
</linkGrp>
</s>
<s xml:id="news2.3">
<w xml:id="w417" lemma="ticket" pos="NOUN" msd="Number=Sing">Ticket</w>
<w xml:id="w418" lemma="sale" pos="NOUN" msd="Number=Plur">sales</w>
<w xml:id="w419" lemma="fall" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">fell</w>
<w xml:id="w420" lemma="by" pos="ADP">by</w>
<w xml:id="w421" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w422" lemma="third" pos="NOUN" msd="Number=Plur">thirds</w>
<w xml:id="w423" lemma="in" pos="ADP">in</w>
<w xml:id="w424" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w425" lemma="year" pos="NOUN" msd="Number=Sing">year</w>
<w xml:id="w426" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w427" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w428" lemma="bridge" pos="NOUN" msd="Number=Sing">bridge</w>
<w xml:id="w429" lemma="open" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">opened</w>
<pc xml:id="w430" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:compound" target="#w418 #w417"/>
<link ana="ud-syn:nsubj" target="#w419 #w418"/>
<link ana="ud-syn:root" target="#news2.3 #w419"/>
<link ana="ud-syn:case" target="#w422 #w420"/>
<link ana="ud-syn:nummod" target="#w422 #w421"/>
<link ana="ud-syn:obl" target="#w419 #w422"/>
<link ana="ud-syn:case" target="#w425 #w423"/>
<link ana="ud-syn:det" target="#w425 #w424"/>
<link ana="ud-syn:obl" target="#w419 #w425"/>
<link ana="ud-syn:obl_unmarked" target="#w429 #w426"/>
<link ana="ud-syn:det" target="#w428 #w427"/>
<link ana="ud-syn:nsubj" target="#w429 #w428"/>
<link ana="ud-syn:acl_relcl" target="#w425 #w429"/>
<link ana="ud-syn:punct" target="#w419 #w430"/>
</linkGrp>
</s>
<s xml:id="news2.4">
<w xml:id="w431" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w432" lemma="owner" pos="NOUN" msd="Number=Plur">owners</w>
<w xml:id="w433" lemma="say" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w434" lemma="that" pos="SCONJ">that</w>
<w xml:id="w435" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w436" lemma="could" pos="AUX" msd="VerbForm=Fin">could</w>
<w xml:id="w437" lemma="no" pos="ADV">no</w>
<w xml:id="w438" lemma="long" pos="ADV" msd="Degree=Cmp">longer</w>
<w xml:id="w439" lemma="pay" pos="VERB" msd="VerbForm=Inf">pay</w>
<w xml:id="w440" lemma="for" pos="ADP">for</w>
<w xml:id="w441" lemma="repair" pos="NOUN" msd="Number=Plur">repairs</w>
<w xml:id="w442" lemma="to" pos="ADP">to</w>
<w xml:id="w443" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w444" lemma="boat" pos="NOUN" msd="Number=Sing" join="right">boat</w>
<pc xml:id="w445" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w432 #w431"/>
<link ana="ud-syn:nsubj" target="#w433 #w432"/>
<link ana="ud-syn:root" target="#news2.4 #w433"/>
<link ana="ud-syn:mark" target="#w439 #w434"/>
<link ana="ud-syn:nsubj" target="#w439 #w435"/>
<link ana="ud-syn:aux" target="#w439 #w436"/>
<link ana="ud-syn:advmod" target="#w438 #w437"/>
<link ana="ud-syn:advmod" target="#w439 #w438"/>
<link ana="ud-syn:ccomp" target="#w433 #w439"/>
<link ana="ud-syn:case" target="#w441 #w440"/>
<link ana="ud-syn:obl" target="#w439 #w441"/>
<link ana="ud-syn:case" target="#w444 #w442"/>
<link ana="ud-syn:det" target="#w444 #w443"/>
<link ana="ud-syn:nmod" target="#w441 #w444"/>
<link ana="ud-syn:punct" target="#w433 #w445"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news2.5">
<w xml:id="w446" lemma="Ruth" pos="PROPN" msd="Number=Sing">Ruth</w>
<w xml:id="w447" lemma="Ansell" pos="PROPN" msd="Number=Sing" join="right">Ansell</w>
<pc xml:id="w448" lemma="," pos="PUNCT">,</pc>
<w xml:id="w449" lemma="who" pos="PRON" msd="PronType=Rel">who</w>
<w xml:id="w450" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w451" lemma="work" pos="VERB" msd="Tense=Past|VerbForm=Part">worked</w>
<w xml:id="w452" lemma="on" pos="ADP">on</w>
<w xml:id="w453" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w454" lemma="river" pos="NOUN" msd="Number=Sing">river</w>
<w xml:id="w455" lemma="for" pos="ADP">for</w>
<w xml:id="w456" lemma="thirty" pos="NUM" msd="NumForm=Word|NumType=Card">thirty</w>
<w xml:id="w457" lemma="year" pos="NOUN" msd="Number=Plur" join="right">years</w>
<pc xml:id="w458" lemma="," pos="PUNCT">,</pc>
<w xml:id="w459" lemma="take" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">took</w>
<w xml:id="w460" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w461" lemma="wheel" pos="NOUN" msd="Number=Sing">wheel</w>
<w xml:id="w462" lemma="for" pos="ADP">for</w>
<w xml:id="w463" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w464" lemma="final" pos="ADJ" msd="Degree=Pos">final</w>
<w xml:id="w465" lemma="trip" pos="NOUN" msd="Number=Sing" join="right">trip</w>
<pc xml:id="w466" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w459 #w446"/>
<link ana="ud-syn:flat" target="#w446 #w447"/>
<link ana="ud-syn:punct" target="#w451 #w448"/>
<link ana="ud-syn:nsubj" target="#w451 #w449"/>
<link ana="ud-syn:aux" target="#w451 #w450"/>
<link ana="ud-syn:acl_relcl" target="#w446 #w451"/>
<link ana="ud-syn:case" target="#w454 #w452"/>
<link ana="ud-syn:det" target="#w454 #w453"/>
<link ana="ud-syn:obl" target="#w451 #w454"/>
<link ana="ud-syn:case" target="#w457 #w455"/>
<link ana="ud-syn:nummod" target="#w457 #w456"/>
<link ana="ud-syn:obl" target="#w451 #w457"/>
<link ana="ud-syn:punct" target="#w451 #w458"/>
<link ana="ud-syn:root" target="#news2.5 #w459"/>
<link ana="ud-syn:det" target="#w461 #w460"/>
<link ana="ud-syn:obj" target="#w459 #w461"/>
<link ana="ud-syn:case" target="#w465 #w462"/>
<link ana="ud-syn:det" target="#w465 #w463"/>
<link ana="ud-syn:amod" target="#w465 #w464"/>
<link ana="ud-syn:obl" target="#w459 #w465"/>
<link ana="ud-syn:punct" target="#w459 #w466"/>
</linkGrp>
</s>
<s xml:id="news2.6">
<pc xml:id="w467" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w468" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w469" lemma="know" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">know</w>
<w xml:id="w470" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w471" lemma="rock" pos="NOUN" msd="Number=Sing">rock</w>
<w xml:id="w472" lemma="between" pos="ADP">between</w>
<w xml:id="w473" lemma="this" pos="DET" msd="Number=Plur|PronType=Dem">these</w>
<w xml:id="w474" lemma="bank" pos="NOUN" msd="Number=Plur" join="right">banks</w>
<pc xml:id="w475" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w476" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w477" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w478" lemma="tell" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">told</w>
<w xml:id="w479" lemma="reporter" pos="NOUN" msd="Number=Plur" join="right">reporters</w>
<pc xml:id="w480" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w469 #w467"/>
<link ana="ud-syn:nsubj" target="#w469 #w468"/>
<link ana="ud-syn:ccomp" target="#w478 #w469"/>
<link ana="ud-syn:det" target="#w471 #w470"/>
<link ana="ud-syn:obj" target="#w469 #w471"/>
<link ana="ud-syn:case" target="#w474 #w472"/>
<link ana="ud-syn:det" target="#w474 #w473"/>
<link ana="ud-syn:nmod" target="#w471 #w474"/>
<link ana="ud-syn:punct" target="#w469 #w475"/>
<link ana="ud-syn:punct" target="#w469 #w476"/>
<link ana="ud-syn:nsubj" target="#w478 #w477"/>
<link ana="ud-syn:root" target="#news2.6 #w478"/>
<link ana="ud-syn:iobj" target="#w478 #w479"/>
<link ana="ud-syn:punct" target="#w478 #w480"/>
</linkGrp>
</s>
<s xml:id="news2.7">
<pc xml:id="w481" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w482" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">My</w>
<w xml:id="w483" lemma="father" pos="NOUN" msd="Number=Sing">father</w>
<w xml:id="w484" lemma="stand" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">stood</w>
<w xml:id="w485" lemma="on" pos="ADP">on</w>
<w xml:id="w486" lemma="this" pos="DET" msd="Number=Sing|PronType=Dem">this</w>
<w xml:id="w487" lemma="deck" pos="NOUN" msd="Number=Sing" join="right">deck</w>
<pc xml:id="w488" lemma="," pos="PUNCT">,</pc>
<w xml:id="w489" lemma="and" pos="CCONJ">and</w>
<w xml:id="w490" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w491" lemma="father" pos="NOUN" msd="Number=Sing">father</w>
<w xml:id="w492" lemma="build" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">built</w>
<w xml:id="w493" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w494" lemma="landing" pos="NOUN" msd="Number=Sing" join="right">landing</w>
<pc xml:id="w495" lemma="." pos="PUNCT" join="right">.</pc>
<pc xml:id="w496" lemma="&quot;" pos="PUNCT">"</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w484 #w481"/>
<link ana="ud-syn:nmod_poss" target="#w483 #w482"/>
<link ana="ud-syn:nsubj" target="#w484 #w483"/>
<link ana="ud-syn:root" target="#news2.7 #w484"/>
<link ana="ud-syn:case" target="#w487 #w485"/>
<link ana="ud-syn:det" target="#w487 #w486"/>
<link ana="ud-syn:obl" target="#w484 #w487"/>
<link ana="ud-syn:punct" target="#w492 #w488"/>
<link ana="ud-syn:cc" target="#w492 #w489"/>
<link ana="ud-syn:nmod_poss" target="#w491 #w490"/>
<link ana="ud-syn:nsubj" target="#w492 #w491"/>
<link ana="ud-syn:conj" target="#w484 #w492"/>
<link ana="ud-syn:det" target="#w494 #w493"/>
<link ana="ud-syn:obj" target="#w492 #w494"/>
<link ana="ud-syn:punct" target="#w484 #w495"/>
<link ana="ud-syn:punct" target="#w484 #w496"/>
</linkGrp>
</s>
<s xml:id="news2.8">
<w xml:id="w497" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w498" lemma="band" pos="NOUN" msd="Number=Sing">band</w>
<w xml:id="w499" lemma="play" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">played</w>
<w xml:id="w500" lemma="on" pos="ADP">on</w>
<w xml:id="w501" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w502" lemma="quay" pos="NOUN" msd="Number=Sing" join="right">quay</w>
<pc xml:id="w503" lemma="," pos="PUNCT">,</pc>
<w xml:id="w504" lemma="and" pos="CCONJ">and</w>
<w xml:id="w505" lemma="child" pos="NOUN" msd="Number=Plur">children</w>
<w xml:id="w506" lemma="throw" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">threw</w>
<w xml:id="w507" lemma="rose" pos="NOUN" msd="Number=Plur">roses</w>
<w xml:id="w508" lemma="into" pos="ADP">into</w>
<w xml:id="w509" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w510" lemma="water" pos="NOUN" msd="Number=Sing" join="right">water</w>
<pc xml:id="w511" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w498 #w497"/>
<link ana="ud-syn:nsubj" target="#w499 #w498"/>
<link ana="ud-syn:root" target="#news2.8 #w499"/>
<link ana="ud-syn:case" target="#w502 #w500"/>
<link ana="ud-syn:det" target="#w502 #w501"/>
<link ana="ud-syn:obl" target="#w499 #w502"/>
<link ana="ud-syn:punct" target="#w506 #w503"/>
<link ana="ud-syn:cc" target="#w506 #w504"/>
<link ana="ud-syn:nsubj" target="#w506 #w505"/>
<link ana="ud-syn:conj" target="#w499 #w506"/>
<link ana="ud-syn:obj" target="#w506 #w507"/>
<link ana="ud-syn:case" target="#w510 #w508"/>
<link ana="ud-syn:det" target="#w510 #w509"/>
<link ana="ud-syn:obl" target="#w506 #w510"/>
<link ana="ud-syn:punct" target="#w499 #w511"/>
</linkGrp>
</s>
<s xml:id="news2.9">
<w xml:id="w512" lemma="when" pos="ADV" msd="PronType=Int">When</w>
<w xml:id="w513" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w514" lemma="boat" pos="NOUN" msd="Number=Sing">boat</w>
<w xml:id="w515" lemma="reach" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">reached</w>
<w xml:id="w516" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w517" lemma="far" pos="ADJ" msd="Degree=Pos">far</w>
<w xml:id="w518" lemma="side" pos="NOUN" msd="Number=Sing" join="right">side</w>
<pc xml:id="w519" lemma="," pos="PUNCT">,</pc>
<w xml:id="w520" lemma="nobody" pos="PRON" msd="Number=Sing|PronType=Neg">nobody</w>
<w xml:id="w521" lemma="want" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">wanted</w>
<w xml:id="w522" lemma="to" pos="PART">to</w>
<w xml:id="w523" lemma="leave" pos="VERB" msd="VerbForm=Inf" join="right">leave</w>
<pc xml:id="w524" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w515 #w512"/>
<link ana="ud-syn:det" target="#w514 #w513"/>
<link ana="ud-syn:nsubj" target="#w515 #w514"/>
<link ana="ud-syn:advcl" target="#w521 #w515"/>
<link ana="ud-syn:det" target="#w518 #w516"/>
<link ana="ud-syn:amod" target="#w518 #w517"/>
<link ana="ud-syn:obj" target="#w515 #w518"/>
<link ana="ud-syn:punct" target="#w515 #w519"/>
<link ana="ud-syn:nsubj" target="#w521 #w520"/>
<link ana="ud-syn:root" target="#news2.9 #w521"/>
<link ana="ud-syn:mark" target="#w523 #w522"/>
<link ana="ud-syn:xcomp" target="#w521 #w523"/>
<link ana="ud-syn:punct" target="#w521 #w524"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news2.10">
<w xml:id="w525" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w526" lemma="closure" pos="NOUN" msd="Number=Sing">closure</w>
<w xml:id="w527" lemma="mean" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">means</w>
<w xml:id="w528" lemma="that" pos="SCONJ">that</w>
<w xml:id="w529" lemma="people" pos="NOUN" msd="Number=Plur">people</w>
<w xml:id="w530" lemma="without" pos="ADP">without</w>
<w xml:id="w531" lemma="car" pos="NOUN" msd="Number=Plur">cars</w>
<w xml:id="w532" lemma="face" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">face</w>
<w xml:id="w533" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w534" lemma="walk" pos="NOUN" msd="Number=Sing">walk</w>
<w xml:id="w535" lemma="of" pos="ADP">of</w>
<w xml:id="w536" lemma="four" pos="NUM" msd="NumForm=Word|NumType=Card">four</w>
<w xml:id="w537" lemma="mile" pos="NOUN" msd="Number=Plur" join="right">miles</w>
<pc xml:id="w538" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w526 #w525"/>
<link ana="ud-syn:nsubj" target="#w527 #w526"/>
<link ana="ud-syn:root" target="#news2.10 #w527"/>
<link ana="ud-syn:mark" target="#w532 #w528"/>
<link ana="ud-syn:nsubj" target="#w532 #w529"/>
<link ana="ud-syn:case" target="#w531 #w530"/>
<link ana="ud-syn:nmod" target="#w529 #w531"/>
<link ana="ud-syn:ccomp" target="#w527 #w532"/>
<link ana="ud-syn:det" target="#w534 #w533"/>
<link ana="ud-syn:obj" target="#w532 #w534"/>
<link ana="ud-syn:case" target="#w537 #w535"/>
<link ana="ud-syn:nummod" target="#w537 #w536"/>
<link ana="ud-syn:nmod" target="#w534 #w537"/>
<link ana="ud-syn:punct" target="#w527 #w538"/>
</linkGrp>
</s>
<s xml:id="news2.11">
<w xml:id="w539" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w540" lemma="county" pos="NOUN" msd="Number=Sing">county</w>
<w xml:id="w541" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w542" lemma="promise" pos="VERB" msd="Tense=Past|VerbForm=Part">promised</w>
<w xml:id="w543" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w544" lemma="bus" pos="NOUN" msd="Number=Sing" join="right">bus</w>
<pc xml:id="w545" lemma="," pos="PUNCT">,</pc>
<w xml:id="w546" lemma="although" pos="SCONJ">although</w>
<w xml:id="w547" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w548" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w549" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w550" lemma="yet" pos="ADV">yet</w>
<w xml:id="w551" lemma="say" pos="VERB" msd="Tense=Past|VerbForm=Part">said</w>
<w xml:id="w552" lemma="when" pos="ADV" msd="PronType=Int">when</w>
<w xml:id="w553" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w554" lemma="service" pos="NOUN" msd="Number=Sing">service</w>
<w xml:id="w555" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w556" lemma="start" pos="VERB" msd="VerbForm=Inf" join="right">start</w>
<pc xml:id="w557" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w540 #w539"/>
<link ana="ud-syn:nsubj" target="#w542 #w540"/>
<link ana="ud-syn:aux" target="#w542 #w541"/>
<link ana="ud-syn:root" target="#news2.11 #w542"/>
<link ana="ud-syn:det" target="#w544 #w543"/>
<link ana="ud-syn:obj" target="#w542 #w544"/>
<link ana="ud-syn:punct" target="#w551 #w545"/>
<link ana="ud-syn:mark" target="#w551 #w546"/>
<link ana="ud-syn:nsubj" target="#w551 #w547"/>
<link ana="ud-syn:aux" target="#w551 #w548"/>
<link ana="ud-syn:advmod" target="#w551 #w549"/>
<link ana="ud-syn:advmod" target="#w551 #w550"/>
<link ana="ud-syn:advcl" target="#w542 #w551"/>
<link ana="ud-syn:advmod" target="#w556 #w552"/>
<link ana="ud-syn:det" target="#w554 #w553"/>
<link ana="ud-syn:nsubj" target="#w556 #w554"/>
<link ana="ud-syn:aux" target="#w556 #w555"/>
<link ana="ud-syn:ccomp" target="#w551 #w556"/>
<link ana="ud-syn:punct" target="#w542 #w557"/>
</linkGrp>
</s>
<s xml:id="news2.12">
<w xml:id="w558" lemma="Peter" pos="PROPN" msd="Number=Sing">Peter</w>
<w xml:id="w559" lemma="Hale" pos="PROPN" msd="Number=Sing" join="right">Hale</w>
<pc xml:id="w560" lemma="," pos="PUNCT">,</pc>
<w xml:id="w561" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w562" lemma="teacher" pos="NOUN" msd="Number=Sing">teacher</w>
<w xml:id="w563" lemma="who" pos="PRON" msd="PronType=Rel">who</w>
<w xml:id="w564" lemma="live" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">lives</w>
<w xml:id="w565" lemma="in" pos="ADP">in</w>
<w xml:id="w566" lemma="Eastwick" pos="PROPN" msd="Number=Sing" join="right">Eastwick</w>
<pc xml:id="w567" lemma="," pos="PUNCT">,</pc>
<w xml:id="w568" lemma="call" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">called</w>
<w xml:id="w569" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w570" lemma="decision" pos="NOUN" msd="Number=Sing">decision</w>
<w xml:id="w571" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w572" lemma="mistake" pos="NOUN" msd="Number=Sing" join="right">mistake</w>
<pc xml:id="w573" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w568 #w558"/>
<link ana="ud-syn:flat" target="#w558 #w559"/>
<link ana="ud-syn:punct" target="#w562 #w560"/>
<link ana="ud-syn:det" target="#w562 #w561"/>
<link ana="ud-syn:appos" target="#w558 #w562"/>
<link ana="ud-syn:nsubj" target="#w564 #w563"/>
<link ana="ud-syn:acl_relcl" target="#w562 #w564"/>
<link ana="ud-syn:case" target="#w566 #w565"/>
<link ana="ud-syn:obl" target="#w564 #w566"/>
<link ana="ud-syn:punct" target="#w562 #w567"/>
<link ana="ud-syn:root" target="#news2.12 #w568"/>
<link ana="ud-syn:det" target="#w570 #w569"/>
<link ana="ud-syn:obj" target="#w568 #w570"/>
<link ana="ud-syn:det" target="#w572 #w571"/>
<link ana="ud-syn:xcomp" target="#w568 #w572"/>
<link ana="ud-syn:punct" target="#w568 #w573"/>
</linkGrp>
</s>
<s xml:id="news2.13">
<w xml:id="w574" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w575" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w576" lemma="that" pos="SCONJ">that</w>
<w xml:id="w577" lemma="twelve" pos="NUM" msd="NumForm=Word|NumType=Card">twelve</w>
<w xml:id="w578" lemma="of" pos="ADP">of</w>
<w xml:id="w579" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w580" lemma="pupil" pos="NOUN" msd="Number=Plur">pupils</w>
<w xml:id="w581" lemma="use" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">used</w>
<w xml:id="w582" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w583" lemma="ferry" pos="NOUN" msd="Number=Sing">ferry</w>
<w xml:id="w584" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w585" lemma="day" pos="NOUN" msd="Number=Sing" join="right">day</w>
<pc xml:id="w586" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w575 #w574"/>
<link ana="ud-syn:root" target="#news2.13 #w575"/>
<link ana="ud-syn:mark" target="#w581 #w576"/>
<link ana="ud-syn:nsubj" target="#w581 #w577"/>
<link ana="ud-syn:case" target="#w580 #w578"/>
<link ana="ud-syn:nmod_poss" target="#w580 #w579"/>
<link ana="ud-syn:nmod" target="#w577 #w580"/>
<link ana="ud-syn:ccomp" target="#w575 #w581"/>
<link ana="ud-syn:det" target="#w583 #w582"/>
<link ana="ud-syn:obj" target="#w581 #w583"/>
<link ana="ud-syn:det" target="#w585 #w584"/>
<link ana="ud-syn:obl_unmarked" target="#w581 #w585"/>
<link ana="ud-syn:punct" target="#w575 #w586"/>
</linkGrp>
</s>
<s xml:id="news2.14">
<w xml:id="w587" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">Their</w>
<w xml:id="w588" lemma="parent" pos="NOUN" msd="Number=Plur">parents</w>
<w xml:id="w589" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w590" lemma="write" pos="VERB" msd="Tense=Past|VerbForm=Part">written</w>
<w xml:id="w591" lemma="to" pos="ADP">to</w>
<w xml:id="w592" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w593" lemma="minister" pos="NOUN" msd="Number=Sing">minister</w>
<w xml:id="w594" lemma="and" pos="CCONJ">and</w>
<w xml:id="w595" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w596" lemma="still" pos="ADV">still</w>
<w xml:id="w597" lemma="wait" pos="VERB" msd="Tense=Pres|VerbForm=Part">waiting</w>
<w xml:id="w598" lemma="for" pos="ADP">for</w>
<w xml:id="w599" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w600" lemma="answer" pos="NOUN" msd="Number=Sing" join="right">answer</w>
<pc xml:id="w601" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w588 #w587"/>
<link ana="ud-syn:nsubj" target="#w590 #w588"/>
<link ana="ud-syn:aux" target="#w590 #w589"/>
<link ana="ud-syn:root" target="#news2.14 #w590"/>
<link ana="ud-syn:case" target="#w593 #w591"/>
<link ana="ud-syn:det" target="#w593 #w592"/>
<link ana="ud-syn:obl" target="#w590 #w593"/>
<link ana="ud-syn:cc" target="#w597 #w594"/>
<link ana="ud-syn:aux" target="#w597 #w595"/>
<link ana="ud-syn:advmod" target="#w597 #w596"/>
<link ana="ud-syn:conj" target="#w590 #w597"/>
<link ana="ud-syn:case" target="#w600 #w598"/>
<link ana="ud-syn:det" target="#w600 #w599"/>
<link ana="ud-syn:obl" target="#w597 #w600"/>
<link ana="ud-syn:punct" target="#w590 #w601"/>
</linkGrp>
</s>
<s xml:id="news2.15">
<w xml:id="w602" lemma="shop" pos="NOUN" msd="Number=Plur">Shops</w>
<w xml:id="w603" lemma="near" pos="ADP">near</w>
<w xml:id="w604" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w605" lemma="quay" pos="NOUN" msd="Number=Sing">quay</w>
<w xml:id="w606" lemma="also" pos="ADV">also</w>
<w xml:id="w607" lemma="fear" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">fear</w>
<w xml:id="w608" lemma="that" pos="SCONJ">that</w>
<w xml:id="w609" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w610" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w611" lemma="lose" pos="VERB" msd="VerbForm=Inf">lose</w>
<w xml:id="w612" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">their</w>
<w xml:id="w613" lemma="summer" pos="NOUN" msd="Number=Sing">summer</w>
<w xml:id="w614" lemma="visitor" pos="NOUN" msd="Number=Plur" join="right">visitors</w>
<pc xml:id="w615" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w607 #w602"/>
<link ana="ud-syn:case" target="#w605 #w603"/>
<link ana="ud-syn:det" target="#w605 #w604"/>
<link ana="ud-syn:nmod" target="#w602 #w605"/>
<link ana="ud-syn:advmod" target="#w607 #w606"/>
<link ana="ud-syn:root" target="#news2.15 #w607"/>
<link ana="ud-syn:mark" target="#w611 #w608"/>
<link ana="ud-syn:nsubj" target="#w611 #w609"/>
<link ana="ud-syn:aux" target="#w611 #w610"/>
<link ana="ud-syn:ccomp" target="#w607 #w611"/>
<link ana="ud-syn:nmod_poss" target="#w614 #w612"/>
<link ana="ud-syn:compound" target="#w614 #w613"/>
<link ana="ud-syn:obj" target="#w611 #w614"/>
<link ana="ud-syn:punct" target="#w607 #w615"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news2.16">
<w xml:id="w616" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w617" lemma="boat" pos="NOUN" msd="Number=Sing">boat</w>
<w xml:id="w618" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w619" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w620" lemma="sell" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">sold</w>
<w xml:id="w621" lemma="in" pos="ADP">in</w>
<w xml:id="w622" lemma="March" pos="PROPN" msd="Number=Sing" join="right">March</w>
<pc xml:id="w623" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w617 #w616"/>
<link ana="ud-syn:nsubj_pass" target="#w620 #w617"/>
<link ana="ud-syn:aux" target="#w620 #w618"/>
<link ana="ud-syn:aux_pass" target="#w620 #w619"/>
<link ana="ud-syn:root" target="#news2.16 #w620"/>
<link ana="ud-syn:case" target="#w622 #w621"/>
<link ana="ud-syn:obl" target="#w620 #w622"/>
<link ana="ud-syn:punct" target="#w620 #w623"/>
</linkGrp>
</s>
<s xml:id="news2.17">
<w xml:id="w624" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w625" lemma="museum" pos="NOUN" msd="Number=Sing">museum</w>
<w xml:id="w626" lemma="in" pos="ADP">in</w>
<w xml:id="w627" lemma="Norbury" pos="PROPN" msd="Number=Sing">Norbury</w>
<w xml:id="w628" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w629" lemma="show" pos="VERB" msd="Tense=Past|VerbForm=Part">shown</w>
<w xml:id="w630" lemma="some" pos="DET" msd="PronType=Ind">some</w>
<w xml:id="w631" lemma="interest" pos="NOUN" msd="Number=Sing" join="right">interest</w>
<pc xml:id="w632" lemma="," pos="PUNCT">,</pc>
<w xml:id="w633" lemma="but" pos="CCONJ">but</w>
<w xml:id="w634" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w635" lemma="have" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w636" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w637" lemma="room" pos="NOUN" msd="Number=Sing">room</w>
<w xml:id="w638" lemma="for" pos="ADP">for</w>
<w xml:id="w639" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w640" lemma="engine" pos="NOUN" msd="Number=Sing" join="right">engine</w>
<pc xml:id="w641" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w625 #w624"/>
<link ana="ud-syn:nsubj" target="#w629 #w625"/>
<link ana="ud-syn:case" target="#w627 #w626"/>
<link ana="ud-syn:nmod" target="#w625 #w627"/>
<link ana="ud-syn:aux" target="#w629 #w628"/>
<link ana="ud-syn:root" target="#news2.17 #w629"/>
<link ana="ud-syn:det" target="#w631 #w630"/>
<link ana="ud-syn:obj" target="#w629 #w631"/>
<link ana="ud-syn:punct" target="#w635 #w632"/>
<link ana="ud-syn:cc" target="#w635 #w633"/>
<link ana="ud-syn:nsubj" target="#w635 #w634"/>
<link ana="ud-syn:conj" target="#w629 #w635"/>
<link ana="ud-syn:det" target="#w637 #w636"/>
<link ana="ud-syn:obj" target="#w635 #w637"/>
<link ana="ud-syn:case" target="#w640 #w638"/>
<link ana="ud-syn:det" target="#w640 #w639"/>
<link ana="ud-syn:nmod" target="#w637 #w640"/>
<link ana="ud-syn:punct" target="#w629 #w641"/>
</linkGrp>
</s>
<s xml:id="news2.18">
<w xml:id="w642" lemma="if" pos="SCONJ">If</w>
<w xml:id="w643" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w644" lemma="buyer" pos="NOUN" msd="Number=Sing">buyer</w>
<w xml:id="w645" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w646" lemma="find" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass" join="right">found</w>
<pc xml:id="w647" lemma="," pos="PUNCT">,</pc>
<w xml:id="w648" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w649" lemma="hull" pos="NOUN" msd="Number=Sing">hull</w>
<w xml:id="w650" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w651" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w652" lemma="cut" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">cut</w>
<w xml:id="w653" lemma="up" pos="ADP">up</w>
<w xml:id="w654" lemma="for" pos="ADP">for</w>
<w xml:id="w655" lemma="scrap" pos="NOUN" msd="Number=Sing" join="right">scrap</w>
<pc xml:id="w656" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:mark" target="#w646 #w642"/>
<link ana="ud-syn:det" target="#w644 #w643"/>
<link ana="ud-syn:nsubj_pass" target="#w646 #w644"/>
<link ana="ud-syn:aux_pass" target="#w646 #w645"/>
<link ana="ud-syn:advcl" target="#w652 #w646"/>
<link ana="ud-syn:punct" target="#w646 #w647"/>
<link ana="ud-syn:det" target="#w649 #w648"/>
<link ana="ud-syn:nsubj_pass" target="#w652 #w649"/>
<link ana="ud-syn:aux" target="#w652 #w650"/>
<link ana="ud-syn:aux_pass" target="#w652 #w651"/>
<link ana="ud-syn:root" target="#news2.18 #w652"/>
<link ana="ud-syn:compound_prt" target="#w652 #w653"/>
<link ana="ud-syn:case" target="#w655 #w654"/>
<link ana="ud-syn:obl" target="#w652 #w655"/>
<link ana="ud-syn:punct" target="#w652 #w656"/>
</linkGrp>
</s>
<s xml:id="news2.19">
<w xml:id="w657" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w658" lemma="group" pos="NOUN" msd="Number=Sing">group</w>
<w xml:id="w659" lemma="of" pos="ADP">of</w>
<w xml:id="w660" lemma="former" pos="ADJ" msd="Degree=Pos">former</w>
<w xml:id="w661" lemma="passenger" pos="NOUN" msd="Number=Plur">passengers</w>
<w xml:id="w662" lemma="hope" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">hopes</w>
<w xml:id="w663" lemma="to" pos="PART">to</w>
<w xml:id="w664" lemma="raise" pos="VERB" msd="VerbForm=Inf">raise</w>
<w xml:id="w665" lemma="20,000" pos="NUM" msd="NumForm=Digit|NumType=Card">20,000</w>
<w xml:id="w666" lemma="pound" pos="NOUN" msd="Number=Plur">pounds</w>
<w xml:id="w667" lemma="before" pos="SCONJ">before</w>
<w xml:id="w668" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem">that</w>
<w xml:id="w669" lemma="happen" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">happens</w>
<pc xml:id="w670" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w658 #w657"/>
<link ana="ud-syn:nsubj" target="#w662 #w658"/>
<link ana="ud-syn:case" target="#w661 #w659"/>
<link ana="ud-syn:amod" target="#w661 #w660"/>
<link ana="ud-syn:nmod" target="#w658 #w661"/>
<link ana="ud-syn:root" target="#news2.19 #w662"/>
<link ana="ud-syn:mark" target="#w664 #w663"/>
<link ana="ud-syn:xcomp" target="#w662 #w664"/>
<link ana="ud-syn:nummod" target="#w666 #w665"/>
<link ana="ud-syn:obj" target="#w664 #w666"/>
<link ana="ud-syn:mark" target="#w669 #w667"/>
<link ana="ud-syn:nsubj" target="#w669 #w668"/>
<link ana="ud-syn:advcl" target="#w664 #w669"/>
<link ana="ud-syn:punct" target="#w662 #w670"/>
</linkGrp>
</s>
<s xml:id="news2.20">
<w xml:id="w671" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w672" lemma="plan" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">plan</w>
<w xml:id="w673" lemma="to" pos="PART">to</w>
<w xml:id="w674" lemma="run" pos="VERB" msd="VerbForm=Inf">run</w>
<w xml:id="w675" lemma="short" pos="ADJ" msd="Degree=Pos">short</w>
<w xml:id="w676" lemma="trip" pos="NOUN" msd="Number=Plur">trips</w>
<w xml:id="w677" lemma="round" pos="ADP">round</w>
<w xml:id="w678" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w679" lemma="bay" pos="NOUN" msd="Number=Sing">bay</w>
<w xml:id="w680" lemma="on" pos="ADP">on</w>
<w xml:id="w681" lemma="Sunday" pos="PROPN" msd="Number=Plur" join="right">Sundays</w>
<pc xml:id="w682" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w672 #w671"/>
<link ana="ud-syn:root" target="#news2.20 #w672"/>
<link ana="ud-syn:mark" target="#w674 #w673"/>
<link ana="ud-syn:xcomp" target="#w672 #w674"/>
<link ana="ud-syn:amod" target="#w676 #w675"/>
<link ana="ud-syn:obj" target="#w674 #w676"/>
<link ana="ud-syn:case" target="#w679 #w677"/>
<link ana="ud-syn:det" target="#w679 #w678"/>
<link ana="ud-syn:nmod" target="#w676 #w679"/>
<link ana="ud-syn:case" target="#w681 #w680"/>
<link ana="ud-syn:obl" target="#w674 #w681"/>
<link ana="ud-syn:punct" target="#w672 #w682"/>
</linkGrp>
</s>
<s xml:id="news2.21">
<w xml:id="w683" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w684" lemma="group" pos="NOUN" msd="Number=Sing">group</w>
<w xml:id="w685" lemma="meet" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">meets</w>
<w xml:id="w686" lemma="at" pos="ADP">at</w>
<w xml:id="w687" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w688" lemma="Anchor" pos="PROPN" msd="Number=Sing">Anchor</w>
<w xml:id="w689" lemma="on" pos="ADP">on</w>
<w xml:id="w690" lemma="Tuesday" pos="PROPN" msd="Number=Sing" join="right">Tuesday</w>
<pc xml:id="w691" lemma="," pos="PUNCT">,</pc>
<w xml:id="w692" lemma="and" pos="CCONJ">and</w>
<w xml:id="w693" lemma="new" pos="ADJ" msd="Degree=Pos">new</w>
<w xml:id="w694" lemma="member" pos="NOUN" msd="Number=Plur">members</w>
<w xml:id="w695" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w696" lemma="welcome" pos="ADJ" msd="Degree=Pos" join="right">welcome</w>
<pc xml:id="w697" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w684 #w683"/>
<link ana="ud-syn:nsubj" target="#w685 #w684"/>
<link ana="ud-syn:root" target="#news2.21 #w685"/>
<link ana="ud-syn:case" target="#w688 #w686"/>
<link ana="ud-syn:det" target="#w688 #w687"/>
<link ana="ud-syn:obl" target="#w685 #w688"/>
<link ana="ud-syn:case" target="#w690 #w689"/>
<link ana="ud-syn:obl" target="#w685 #w690"/>
<link ana="ud-syn:punct" target="#w696 #w691"/>
<link ana="ud-syn:cc" target="#w696 #w692"/>
<link ana="ud-syn:amod" target="#w694 #w693"/>
<link ana="ud-syn:nsubj" target="#w696 #w694"/>
<link ana="ud-syn:cop" target="#w696 #w695"/>
<link ana="ud-syn:conj" target="#w685 #w696"/>
<link ana="ud-syn:punct" target="#w685 #w697"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="news3">
<teiHeader>
<fileDesc><titleStmt><title>Pupils find coins under playing field</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">news</term><term type="year">2004</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="news3.1">
<w xml:id="w698" lemma="pupil" pos="NOUN" msd="Number=Plur">Pupils</w>
<w xml:id="w699" lemma="at" pos="ADP">at</w>
<w xml:id="w700" lemma="Hollin" pos="PROPN" msd="Number=Sing">Hollin</w>
<w xml:id="w701" lemma="School" pos="PROPN" msd="Number=Sing">School</w>
<w xml:id="w702" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w703" lemma="find" pos="VERB" msd="Tense=Past|VerbForm=Part">found</w>
<w xml:id="w704" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w705" lemma="pot" pos="NOUN" msd="Number=Sing">pot</w>
<w xml:id="w706" lemma="of" pos="ADP">of</w>
<w xml:id="w707" lemma="silver" pos="NOUN" msd="Number=Sing">silver</w>
<w xml:id="w708" lemma="coin" pos="NOUN" msd="Number=Plur">coins</w>
<w xml:id="w709" lemma="under" pos="ADP">under</w>
<w xml:id="w710" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">their</w>
<w xml:id="w711" lemma="playing" pos="NOUN" msd="Number=Sing">playing</w>
<w xml:id="w712" lemma="field" pos="NOUN" msd="Number=Sing" join="right">field</w>
<pc xml:id="w713" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w703 #w698"/>
<link ana="ud-syn:case" target="#w701 #w699"/>
<link ana="ud-syn:compound" target="#w701 #w700"/>
<link ana="ud-syn:nmod" target="#w698 #w701"/>
<link ana="ud-syn:aux" target="#w703 #w702"/>
<link ana="ud-syn:root" target="#news3.1 #w703"/>
<link ana="ud-syn:det" target="#w705 #w704"/>
<link ana="ud-syn:obj" target="#w703 #w705"/>
<link ana="ud-syn:case" target="#w708 #w706"/>
<link ana="ud-syn:compound" target="#w708 #w707"/>
<link ana="ud-syn:nmod" target="#w705 #w708"/>
<link ana="ud-syn:case" target="#w712 #w709"/>
<link ana="ud-syn:nmod_poss" target="#w712 #w710"/>
<link ana="ud-syn:compound" target="#w712 #w711"/>
<link ana="ud-syn:obl" target="#w703 #w712"/>
<link ana="ud-syn:punct" target="#w703 #w713"/>
</linkGrp>
</s>
<s xml:id="news3.2">
<w xml:id="w714" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w715" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">were</w>
<w xml:id="w716" lemma="dig" pos="VERB" msd="Tense=Pres|VerbForm=Part">digging</w>
<w xml:id="w717" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w718" lemma="pond" pos="NOUN" msd="Number=Sing">pond</w>
<w xml:id="w719" lemma="on" pos="ADP">on</w>
<w xml:id="w720" lemma="Thursday" pos="PROPN" msd="Number=Sing">Thursday</w>
<w xml:id="w721" lemma="when" pos="ADV" msd="PronType=Int">when</w>
<w xml:id="w722" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w723" lemma="spade" pos="NOUN" msd="Number=Sing">spade</w>
<w xml:id="w724" lemma="strike" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">struck</w>
<w xml:id="w725" lemma="something" pos="PRON" msd="Number=Sing|PronType=Ind">something</w>
<w xml:id="w726" lemma="hard" pos="ADJ" msd="Degree=Pos" join="right">hard</w>
<pc xml:id="w727" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w716 #w714"/>
<link ana="ud-syn:aux" target="#w716 #w715"/>
<link ana="ud-syn:root" target="#news3.2 #w716"/>
<link ana="ud-syn:det" target="#w718 #w717"/>
<link ana="ud-syn:obj" target="#w716 #w718"/>
<link ana="ud-syn:case" target="#w720 #w719"/>
<link ana="ud-syn:obl" target="#w716 #w720"/>
<link ana="ud-syn:advmod" target="#w724 #w721"/>
<link ana="ud-syn:det" target="#w723 #w722"/>
<link ana="ud-syn:nsubj" target="#w724 #w723"/>
<link ana="ud-syn:advcl" target="#w716 #w724"/>
<link ana="ud-syn:obj" target="#w724 #w725"/>
<link ana="ud-syn:amod" target="#w725 #w726"/>
<link ana="ud-syn:punct" target="#w716 #w727"/>
</linkGrp>
</s>
<s xml:id="news3.3">
<w xml:id="w728" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">Their</w>
<w xml:id="w729" lemma="teacher" pos="NOUN" msd="Number=Sing" join="right">teacher</w>
<pc xml:id="w730" lemma="," pos="PUNCT">,</pc>
<w xml:id="w731" lemma="Daniel" pos="PROPN" msd="Number=Sing">Daniel</w>
<w xml:id="w732" lemma="Okafor" pos="PROPN" msd="Number=Sing" join="right">Okafor</w>
<pc xml:id="w733" lemma="," pos="PUNCT">,</pc>
<w xml:id="w734" lemma="stop" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">stopped</w>
<w xml:id="w735" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w736" lemma="work" pos="NOUN" msd="Number=Sing">work</w>
<w xml:id="w737" lemma="and" pos="CCONJ">and</w>
<w xml:id="w738" lemma="ring" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">rang</w>
<w xml:id="w739" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w740" lemma="county" pos="NOUN" msd="Number=Sing">county</w>
<w xml:id="w741" lemma="museum" pos="NOUN" msd="Number=Sing" join="right">museum</w>
<pc xml:id="w742" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w729 #w728"/>
<link ana="ud-syn:nsubj" target="#w734 #w729"/>
<link ana="ud-syn:punct" target="#w731 #w730"/>
<link ana="ud-syn:appos" target="#w729 #w731"/>
<link ana="ud-syn:flat" target="#w731 #w732"/>
<link ana="ud-syn:punct" target="#w731 #w733"/>
<link ana="ud-syn:root" target="#news3.3 #w734"/>
<link ana="ud-syn:det" target="#w736 #w735"/>
<link ana="ud-syn:obj" target="#w734 #w736"/>
<link ana="ud-syn:cc" target="#w738 #w737"/>
<link ana="ud-syn:conj" target="#w734 #w738"/>
<link ana="ud-syn:det" target="#w741 #w739"/>
<link ana="ud-syn:compound" target="#w741 #w740"/>
<link ana="ud-syn:obj" target="#w738 #w741"/>
<link ana="ud-syn:punct" target="#w734 #w742"/>
</linkGrp>
</s>
<s xml:id="news3.4">
<pc xml:id="w743" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w744" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w745" lemma="think" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">thought</w>
<w xml:id="w746" lemma="that" pos="SCONJ">that</w>
<w xml:id="w747" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w748" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w749" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w750" lemma="drain" pos="NOUN" msd="Number=Sing" join="right">drain</w>
<pc xml:id="w751" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w752" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w753" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w754" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">said</w>
<pc xml:id="w755" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w745 #w743"/>
<link ana="ud-syn:nsubj" target="#w745 #w744"/>
<link ana="ud-syn:ccomp" target="#w754 #w745"/>
<link ana="ud-syn:mark" target="#w750 #w746"/>
<link ana="ud-syn:nsubj" target="#w750 #w747"/>
<link ana="ud-syn:cop" target="#w750 #w748"/>
<link ana="ud-syn:det" target="#w750 #w749"/>
<link ana="ud-syn:ccomp" target="#w745 #w750"/>
<link ana="ud-syn:punct" target="#w745 #w751"/>
<link ana="ud-syn:punct" target="#w745 #w752"/>
<link ana="ud-syn:nsubj" target="#w754 #w753"/>
<link ana="ud-syn:root" target="#news3.4 #w754"/>
<link ana="ud-syn:punct" target="#w754 #w755"/>
</linkGrp>
</s>
<s xml:id="news3.5">
<pc xml:id="w756" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w757" lemma="then" pos="ADV" msd="PronType=Dem">Then</w>
<w xml:id="w758" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">one</w>
<w xml:id="w759" lemma="of" pos="ADP">of</w>
<w xml:id="w760" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w761" lemma="girl" pos="NOUN" msd="Number=Plur">girls</w>
<w xml:id="w762" lemma="hold" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">held</w>
<w xml:id="w763" lemma="up" pos="ADP">up</w>
<w xml:id="w764" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w765" lemma="coin" pos="NOUN" msd="Number=Sing" join="right">coin</w>
<pc xml:id="w766" lemma="," pos="PUNCT">,</pc>
<w xml:id="w767" lemma="and" pos="CCONJ">and</w>
<w xml:id="w768" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w769" lemma="class" pos="NOUN" msd="Number=Sing">class</w>
<w xml:id="w770" lemma="go" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">went</w>
<w xml:id="w771" lemma="quiet" pos="ADJ" msd="Degree=Pos" join="right">quiet</w>
<pc xml:id="w772" lemma="." pos="PUNCT" join="right">.</pc>
<pc xml:id="w773" lemma="&quot;" pos="PUNCT">"</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w762 #w756"/>
<link ana="ud-syn:advmod" target="#w762 #w757"/>
<link ana="ud-syn:nsubj" target="#w762 #w758"/>
<link ana="ud-syn:case" target="#w761 #w759"/>
<link ana="ud-syn:det" target="#w761 #w760"/>
<link ana="ud-syn:nmod" target="#w758 #w761"/>
<link ana="ud-syn:root" target="#news3.5 #w762"/>
<link ana="ud-syn:compound_prt" target="#w762 #w763"/>
<link ana="ud-syn:det" target="#w765 #w764"/>
<link ana="ud-syn:obj" target="#w762 #w765"/>
<link ana="ud-syn:punct" target="#w770 #w766"/>
<link ana="ud-syn:cc" target="#w770 #w767"/>
<link ana="ud-syn:det" target="#w769 #w768"/>
<link ana="ud-syn:nsubj" target="#w770 #w769"/>
<link ana="ud-syn:conj" target="#w762 #w770"/>
<link ana="ud-syn:xcomp" target="#w770 #w771"/>
<link ana="ud-syn:punct" target="#w762 #w772"/>
<link ana="ud-syn:punct" target="#w762 #w773"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news3.6">
<w xml:id="w774" lemma="expert" pos="NOUN" msd="Number=Plur">Experts</w>
<w xml:id="w775" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w776" lemma="count" pos="VERB" msd="Tense=Past|VerbForm=Part">counted</w>
<w xml:id="w777" lemma="312" pos="NUM" msd="NumForm=Digit|NumType=Card">312</w>
<w xml:id="w778" lemma="coin" pos="NOUN" msd="Number=Plur">coins</w>
<w xml:id="w779" lemma="so" pos="ADV">so</w>
<w xml:id="w780" lemma="far" pos="ADV" msd="Degree=Pos" join="right">far</w>
<pc xml:id="w781" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w776 #w774"/>
<link ana="ud-syn:aux" target="#w776 #w775"/>
<link ana="ud-syn:root" target="#news3.6 #w776"/>
<link ana="ud-syn:nummod" target="#w778 #w777"/>
<link ana="ud-syn:obj" target="#w776 #w778"/>
<link ana="ud-syn:advmod" target="#w780 #w779"/>
<link ana="ud-syn:advmod" target="#w776 #w780"/>
<link ana="ud-syn:punct" target="#w776 #w781"/>
</linkGrp>
</s>
<s xml:id="news3.7">
<w xml:id="w782" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w783" lemma="old" pos="ADJ" msd="Degree=Sup">oldest</w>
<w xml:id="w784" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w785" lemma="make" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">made</w>
<w xml:id="w786" lemma="in" pos="ADP">in</w>
<w xml:id="w787" lemma="1560" pos="NUM" msd="NumForm=Digit|NumType=Card" join="right">1560</w>
<pc xml:id="w788" lemma="," pos="PUNCT">,</pc>
<w xml:id="w789" lemma="and" pos="CCONJ">and</w>
<w xml:id="w790" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w791" lemma="new" pos="ADJ" msd="Degree=Sup">newest</w>
<w xml:id="w792" lemma="date" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">dates</w>
<w xml:id="w793" lemma="from" pos="ADP">from</w>
<w xml:id="w794" lemma="1643" pos="NUM" msd="NumForm=Digit|NumType=Card" join="right">1643</w>
<pc xml:id="w795" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w783 #w782"/>
<link ana="ud-syn:nsubj_pass" target="#w785 #w783"/>
<link ana="ud-syn:aux_pass" target="#w785 #w784"/>
<link ana="ud-syn:root" target="#news3.7 #w785"/>
<link ana="ud-syn:case" target="#w787 #w786"/>
<link ana="ud-syn:obl" target="#w785 #w787"/>
<link ana="ud-syn:punct" target="#w792 #w788"/>
<link ana="ud-syn:cc" target="#w792 #w789"/>
<link ana="ud-syn:det" target="#w791 #w790"/>
<link ana="ud-syn:nsubj" target="#w792 #w791"/>
<link ana="ud-syn:conj" target="#w785 #w792"/>
<link ana="ud-syn:case" target="#w794 #w793"/>
<link ana="ud-syn:obl" target="#w792 #w794"/>
<link ana="ud-syn:punct" target="#w785 #w795"/>
</linkGrp>
</s>
<s xml:id="news3.8">
<w xml:id="w796" lemma="Helen" pos="PROPN" msd="Number=Sing">Helen</w>
<w xml:id="w797" lemma="Marsh" pos="PROPN" msd="Number=Sing" join="right">Marsh</w>
<pc xml:id="w798" lemma="," pos="PUNCT">,</pc>
<w xml:id="w799" lemma="who" pos="PRON" msd="PronType=Rel">who</w>
<w xml:id="w800" lemma="look" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">looks</w>
<w xml:id="w801" lemma="after" pos="ADP">after</w>
<w xml:id="w802" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w803" lemma="collection" pos="NOUN" msd="Number=Sing">collection</w>
<w xml:id="w804" lemma="at" pos="ADP">at</w>
<w xml:id="w805" lemma="Norbury" pos="PROPN" msd="Number=Sing" join="right">Norbury</w>
<pc xml:id="w806" lemma="," pos="PUNCT">,</pc>
<w xml:id="w807" lemma="believe" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">believes</w>
<w xml:id="w808" lemma="that" pos="SCONJ">that</w>
<w xml:id="w809" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w810" lemma="farmer" pos="NOUN" msd="Number=Sing">farmer</w>
<w xml:id="w811" lemma="hide" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">hid</w>
<w xml:id="w812" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w813" lemma="during" pos="ADP">during</w>
<w xml:id="w814" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w815" lemma="war" pos="NOUN" msd="Number=Sing" join="right">war</w>
<pc xml:id="w816" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w807 #w796"/>
<link ana="ud-syn:flat" target="#w796 #w797"/>
<link ana="ud-syn:punct" target="#w800 #w798"/>
<link ana="ud-syn:nsubj" target="#w800 #w799"/>
<link ana="ud-syn:acl_relcl" target="#w796 #w800"/>
<link ana="ud-syn:case" target="#w803 #w801"/>
<link ana="ud-syn:det" target="#w803 #w802"/>
<link ana="ud-syn:obl" target="#w800 #w803"/>
<link ana="ud-syn:case" target="#w805 #w804"/>
<link ana="ud-syn:nmod" target="#w803 #w805"/>
<link ana="ud-syn:punct" target="#w800 #w806"/>
<link ana="ud-syn:root" target="#news3.8 #w807"/>
<link ana="ud-syn:mark" target="#w811 #w808"/>
<link ana="ud-syn:det" target="#w810 #w809"/>
<link ana="ud-syn:nsubj" target="#w811 #w810"/>
<link ana="ud-syn:ccomp" target="#w807 #w811"/>
<link ana="ud-syn:obj" target="#w811 #w812"/>
<link ana="ud-syn:case" target="#w815 #w813"/>
<link ana="ud-syn:det" target="#w815 #w814"/>
<link ana="ud-syn:obl" target="#w811 #w815"/>
<link ana="ud-syn:punct" target="#w807 #w816"/>
</linkGrp>
</s>
<s xml:id="news3.9">
<pc xml:id="w817" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w818" lemma="soldier" pos="NOUN" msd="Number=Plur">Soldiers</w>
<w xml:id="w819" lemma="pass" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">passed</w>
<w xml:id="w820" lemma="through" pos="ADP">through</w>
<w xml:id="w821" lemma="this" pos="DET" msd="Number=Sing|PronType=Dem">this</w>
<w xml:id="w822" lemma="valley" pos="NOUN" msd="Number=Sing">valley</w>
<w xml:id="w823" lemma="twice" pos="ADV" msd="NumForm=Word|NumType=Mult">twice</w>
<w xml:id="w824" lemma="that" pos="DET" msd="Number=Sing|PronType=Dem">that</w>
<w xml:id="w825" lemma="year" pos="NOUN" msd="Number=Sing" join="right">year</w>
<pc xml:id="w826" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w827" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w828" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w829" lemma="explain" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">explained</w>
<pc xml:id="w830" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w819 #w817"/>
<link ana="ud-syn:nsubj" target="#w819 #w818"/>
<link ana="ud-syn:ccomp" target="#w829 #w819"/>
<link ana="ud-syn:case" target="#w822 #w820"/>
<link ana="ud-syn:det" target="#w822 #w821"/>
<link ana="ud-syn:obl" target="#w819 #w822"/>
<link ana="ud-syn:advmod" target="#w819 #w823"/>
<link ana="ud-syn:det" target="#w825 #w824"/>
<link ana="ud-syn:obl_unmarked" target="#w819 #w825"/>
<link ana="ud-syn:punct" target="#w819 #w826"/>
<link ana="ud-syn:punct" target="#w819 #w827"/>
<link ana="ud-syn:nsubj" target="#w829 #w828"/>
<link ana="ud-syn:root" target="#news3.9 #w829"/>
<link ana="ud-syn:punct" target="#w829 #w830"/>
</linkGrp>
</s>
<s xml:id="news3.10">
<w xml:id="w831" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w832" lemma="owner" pos="NOUN" msd="Number=Sing">owner</w>
<w xml:id="w833" lemma="probably" pos="ADV">probably</w>
<w xml:id="w834" lemma="mean" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">meant</w>
<w xml:id="w835" lemma="to" pos="PART">to</w>
<w xml:id="w836" lemma="come" pos="VERB" msd="VerbForm=Inf">come</w>
<w xml:id="w837" lemma="back" pos="ADV" join="right">back</w>
<pc xml:id="w838" lemma="," pos="PUNCT">,</pc>
<w xml:id="w839" lemma="but" pos="CCONJ">but</w>
<w xml:id="w840" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w841" lemma="never" pos="ADV" msd="PronType=Neg">never</w>
<w xml:id="w842" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">did</w>
<pc xml:id="w843" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w832 #w831"/>
<link ana="ud-syn:nsubj" target="#w834 #w832"/>
<link ana="ud-syn:advmod" target="#w834 #w833"/>
<link ana="ud-syn:root" target="#news3.10 #w834"/>
<link ana="ud-syn:mark" target="#w836 #w835"/>
<link ana="ud-syn:xcomp" target="#w834 #w836"/>
<link ana="ud-syn:advmod" target="#w836 #w837"/>
<link ana="ud-syn:punct" target="#w842 #w838"/>
<link ana="ud-syn:cc" target="#w842 #w839"/>
<link ana="ud-syn:nsubj" target="#w842 #w840"/>
<link ana="ud-syn:advmod" target="#w842 #w841"/>
<link ana="ud-syn:conj" target="#w834 #w842"/>
<link ana="ud-syn:punct" target="#w834 #w843"/>
</linkGrp>
</s>
<s xml:id="news3.11">
<w xml:id="w844" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w845" lemma="pot" pos="NOUN" msd="Number=Sing">pot</w>
<w xml:id="w846" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w847" lemma="wrap" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">wrapped</w>
<w xml:id="w848" lemma="in" pos="ADP">in</w>
<w xml:id="w849" lemma="leather" pos="NOUN" msd="Number=Sing">leather</w>
<w xml:id="w850" lemma="and" pos="CCONJ">and</w>
<w xml:id="w851" lemma="cover" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">covered</w>
<w xml:id="w852" lemma="with" pos="ADP">with</w>
<w xml:id="w853" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w854" lemma="flat" pos="ADJ" msd="Degree=Pos">flat</w>
<w xml:id="w855" lemma="stone" pos="NOUN" msd="Number=Sing" join="right">stone</w>
<pc xml:id="w856" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w845 #w844"/>
<link ana="ud-syn:nsubj_pass" target="#w847 #w845"/>
<link ana="ud-syn:aux_pass" target="#w847 #w846"/>
<link ana="ud-syn:root" target="#news3.11 #w847"/>
<link ana="ud-syn:case" target="#w849 #w848"/>
<link ana="ud-syn:obl" target="#w847 #w849"/>
<link ana="ud-syn:cc" target="#w851 #w850"/>
<link ana="ud-syn:conj" target="#w847 #w851"/>
<link ana="ud-syn:case" target="#w855 #w852"/>
<link ana="ud-syn:det" target="#w855 #w853"/>
<link ana="ud-syn:amod" target="#w855 #w854"/>
<link ana="ud-syn:obl" target="#w851 #w855"/>
<link ana="ud-syn:punct" target="#w847 #w856"/>
</linkGrp>
</s>
<s xml:id="news3.12">
<w xml:id="w857" lemma="there" pos="PRON">There</w>
<w xml:id="w858" lemma="be" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w859" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w860" lemma="sign" pos="NOUN" msd="Number=Sing">sign</w>
<w xml:id="w861" lemma="of" pos="ADP">of</w>
<w xml:id="w862" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w863" lemma="house" pos="NOUN" msd="Number=Sing">house</w>
<w xml:id="w864" lemma="on" pos="ADP">on</w>
<w xml:id="w865" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w866" lemma="site" pos="NOUN" msd="Number=Sing" join="right">site</w>
<pc xml:id="w867" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:expl" target="#w858 #w857"/>
<link ana="ud-syn:root" target="#news3.12 #w858"/>
<link ana="ud-syn:det" target="#w860 #w859"/>
<link ana="ud-syn:nsubj" target="#w858 #w860"/>
<link ana="ud-syn:case" target="#w863 #w861"/>
<link ana="ud-syn:det" target="#w863 #w862"/>
<link ana="ud-syn:nmod" target="#w860 #w863"/>
<link ana="ud-syn:case" target="#w866 #w864"/>
<link ana="ud-syn:det" target="#w866 #w865"/>
<link ana="ud-syn:obl" target="#w858 #w866"/>
<link ana="ud-syn:punct" target="#w858 #w867"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news3.13">
<w xml:id="w868" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w869" lemma="court" pos="NOUN" msd="Number=Sing">court</w>
<w xml:id="w870" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w871" lemma="decide" pos="VERB" msd="VerbForm=Inf">decide</w>
<w xml:id="w872" lemma="in" pos="ADP">in</w>
<w xml:id="w873" lemma="June" pos="PROPN" msd="Number=Sing">June</w>
<w xml:id="w874" lemma="who" pos="PRON" msd="PronType=Int">who</w>
<w xml:id="w875" lemma="own" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">owns</w>
<w xml:id="w876" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w877" lemma="find" pos="NOUN" msd="Number=Sing" join="right">find</w>
<pc xml:id="w878" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w869 #w868"/>
<link ana="ud-syn:nsubj" target="#w871 #w869"/>
<link ana="ud-syn:aux" target="#w871 #w870"/>
<link ana="ud-syn:root" target="#news3.13 #w871"/>
<link ana="ud-syn:case" target="#w873 #w872"/>
<link ana="ud-syn:obl" target="#w871 #w873"/>
<link ana="ud-syn:nsubj" target="#w875 #w874"/>
<link ana="ud-syn:ccomp" target="#w871 #w875"/>
<link ana="ud-syn:det" target="#w877 #w876"/>
<link ana="ud-syn:obj" target="#w875 #w877"/>
<link ana="ud-syn:punct" target="#w871 #w878"/>
</linkGrp>
</s>
<s xml:id="news3.14">
<w xml:id="w879" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w880" lemma="land" pos="NOUN" msd="Number=Sing">land</w>
<w xml:id="w881" lemma="belong" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">belongs</w>
<w xml:id="w882" lemma="to" pos="ADP">to</w>
<w xml:id="w883" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w884" lemma="council" pos="NOUN" msd="Number=Sing" join="right">council</w>
<pc xml:id="w885" lemma="," pos="PUNCT">,</pc>
<w xml:id="w886" lemma="but" pos="CCONJ">but</w>
<w xml:id="w887" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w888" lemma="school" pos="NOUN" msd="Number=Sing">school</w>
<w xml:id="w889" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w890" lemma="rent" pos="VERB" msd="Tense=Past|VerbForm=Part">rented</w>
<w xml:id="w891" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w892" lemma="since" pos="ADP">since</w>
<w xml:id="w893" lemma="1952" pos="NUM" msd="NumForm=Digit|NumType=Card" join="right">1952</w>
<pc xml:id="w894" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w880 #w879"/>
<link ana="ud-syn:nsubj" target="#w881 #w880"/>
<link ana="ud-syn:root" target="#news3.14 #w881"/>
<link ana="ud-syn:case" target="#w884 #w882"/>
<link ana="ud-syn:det" target="#w884 #w883"/>
<link ana="ud-syn:obl" target="#w881 #w884"/>
<link ana="ud-syn:punct" target="#w890 #w885"/>
<link ana="ud-syn:cc" target="#w890 #w886"/>
<link ana="ud-syn:det" target="#w888 #w887"/>
<link ana="ud-syn:nsubj" target="#w890 #w888"/>
<link ana="ud-syn:aux" target="#w890 #w889"/>
<link ana="ud-syn:conj" target="#w881 #w890"/>
<link ana="ud-syn:obj" target="#w890 #w891"/>
<link ana="ud-syn:case" target="#w893 #w892"/>
<link ana="ud-syn:obl" target="#w890 #w893"/>
<link ana="ud-syn:punct" target="#w881 #w894"/>
</linkGrp>
</s>
<s xml:id="news3.15">
<w xml:id="w895" lemma="both" pos="DET" msd="PronType=Tot">Both</w>
<w xml:id="w896" lemma="side" pos="NOUN" msd="Number=Plur">sides</w>
<w xml:id="w897" lemma="say" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">say</w>
<w xml:id="w898" lemma="that" pos="SCONJ">that</w>
<w xml:id="w899" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w900" lemma="want" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">want</w>
<w xml:id="w901" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w902" lemma="coin" pos="NOUN" msd="Number=Plur">coins</w>
<w xml:id="w903" lemma="to" pos="PART">to</w>
<w xml:id="w904" lemma="stay" pos="VERB" msd="VerbForm=Inf">stay</w>
<w xml:id="w905" lemma="in" pos="ADP">in</w>
<w xml:id="w906" lemma="Hollin" pos="PROPN" msd="Number=Sing" join="right">Hollin</w>
<pc xml:id="w907" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w896 #w895"/>
<link ana="ud-syn:nsubj" target="#w897 #w896"/>
<link ana="ud-syn:root" target="#news3.15 #w897"/>
<link ana="ud-syn:mark" target="#w900 #w898"/>
<link ana="ud-syn:nsubj" target="#w900 #w899"/>
<link ana="ud-syn:ccomp" target="#w897 #w900"/>
<link ana="ud-syn:det" target="#w902 #w901"/>
<link ana="ud-syn:obj" target="#w900 #w902"/>
<link ana="ud-syn:mark" target="#w904 #w903"/>
<link ana="ud-syn:xcomp" target="#w900 #w904"/>
<link ana="ud-syn:case" target="#w906 #w905"/>
<link ana="ud-syn:obl" target="#w904 #w906"/>
<link ana="ud-syn:punct" target="#w897 #w907"/>
</linkGrp>
</s>
<s xml:id="news3.16">
<w xml:id="w908" lemma="any" pos="DET" msd="PronType=Ind">Any</w>
<w xml:id="w909" lemma="reward" pos="NOUN" msd="Number=Sing">reward</w>
<w xml:id="w910" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w911" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w912" lemma="spend" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">spent</w>
<w xml:id="w913" lemma="on" pos="ADP">on</w>
<w xml:id="w914" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w915" lemma="new" pos="ADJ" msd="Degree=Pos">new</w>
<w xml:id="w916" lemma="roof" pos="NOUN" msd="Number=Sing">roof</w>
<w xml:id="w917" lemma="for" pos="ADP">for</w>
<w xml:id="w918" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w919" lemma="library" pos="NOUN" msd="Number=Sing" join="right">library</w>
<pc xml:id="w920" lemma="," pos="PUNCT">,</pc>
<w xml:id="w921" lemma="which" pos="PRON" msd="PronType=Rel">which</w>
<w xml:id="w922" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w923" lemma="leak" pos="VERB" msd="Tense=Past|VerbForm=Part">leaked</w>
<w xml:id="w924" lemma="for" pos="ADP">for</w>
<w xml:id="w925" lemma="year" pos="NOUN" msd="Number=Plur" join="right">years</w>
<pc xml:id="w926" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w909 #w908"/>
<link ana="ud-syn:nsubj_pass" target="#w912 #w909"/>
<link ana="ud-syn:aux" target="#w912 #w910"/>
<link ana="ud-syn:aux_pass" target="#w912 #w911"/>
<link ana="ud-syn:root" target="#news3.16 #w912"/>
<link ana="ud-syn:case" target="#w916 #w913"/>
<link ana="ud-syn:det" target="#w916 #w914"/>
<link ana="ud-syn:amod" target="#w916 #w915"/>
<link ana="ud-syn:obl" target="#w912 #w916"/>
<link ana="ud-syn:case" target="#w919 #w917"/>
<link ana="ud-syn:det" target="#w919 #w918"/>
<link ana="ud-syn:nmod" target="#w916 #w919"/>
<link ana="ud-syn:punct" target="#w923 #w920"/>
<link ana="ud-syn:nsubj" target="#w923 #w921"/>
<link ana="ud-syn:aux" target="#w923 #w922"/>
<link ana="ud-syn:acl_relcl" target="#w919 #w923"/>
<link ana="ud-syn:case" target="#w925 #w924"/>
<link ana="ud-syn:obl" target="#w923 #w925"/>
<link ana="ud-syn:punct" target="#w912 #w926"/>
</linkGrp>
</s>
<s xml:id="news3.17">
<w xml:id="w927" lemma="police" pos="NOUN" msd="Number=Plur">Police</w>
<w xml:id="w928" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w929" lemma="ask" pos="VERB" msd="Tense=Past|VerbForm=Part">asked</w>
<w xml:id="w930" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w931" lemma="public" pos="NOUN" msd="Number=Sing">public</w>
<w xml:id="w932" lemma="to" pos="PART">to</w>
<w xml:id="w933" lemma="keep" pos="VERB" msd="VerbForm=Inf">keep</w>
<w xml:id="w934" lemma="away" pos="ADV" join="right">away</w>
<pc xml:id="w935" lemma="," pos="PUNCT">,</pc>
<w xml:id="w936" lemma="and" pos="CCONJ">and</w>
<w xml:id="w937" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w938" lemma="guard" pos="NOUN" msd="Number=Sing">guard</w>
<w xml:id="w939" lemma="now" pos="ADV" msd="PronType=Dem">now</w>
<w xml:id="w940" lemma="watch" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">watches</w>
<w xml:id="w941" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w942" lemma="field" pos="NOUN" msd="Number=Sing">field</w>
<w xml:id="w943" lemma="at" pos="ADP">at</w>
<w xml:id="w944" lemma="night" pos="NOUN" msd="Number=Sing" join="right">night</w>
<pc xml:id="w945" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w929 #w927"/>
<link ana="ud-syn:aux" target="#w929 #w928"/>
<link ana="ud-syn:root" target="#news3.17 #w929"/>
<link ana="ud-syn:det" target="#w931 #w930"/>
<link ana="ud-syn:iobj" target="#w929 #w931"/>
<link ana="ud-syn:mark" target="#w933 #w932"/>
<link ana="ud-syn:xcomp" target="#w929 #w933"/>
<link ana="ud-syn:advmod" target="#w933 #w934"/>
<link ana="ud-syn:punct" target="#w940 #w935"/>
<link ana="ud-syn:cc" target="#w940 #w936"/>
<link ana="ud-syn:det" target="#w938 #w937"/>
<link ana="ud-syn:nsubj" target="#w940 #w938"/>
<link ana="ud-syn:advmod" target="#w940 #w939"/>
<link ana="ud-syn:conj" target="#w929 #w940"/>
<link ana="ud-syn:det" target="#w942 #w941"/>
<link ana="ud-syn:obj" target="#w940 #w942"/>
<link ana="ud-syn:case" target="#w944 #w943"/>
<link ana="ud-syn:obl" target="#w940 #w944"/>
<link ana="ud-syn:punct" target="#w929 #w945"/>
</linkGrp>
</s>
<s xml:id="news3.18">
<w xml:id="w946" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">Two</w>
<w xml:id="w947" lemma="man" pos="NOUN" msd="Number=Plur">men</w>
<w xml:id="w948" lemma="with" pos="ADP">with</w>
<w xml:id="w949" lemma="torch" pos="NOUN" msd="Number=Plur">torches</w>
<w xml:id="w950" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">were</w>
<w xml:id="w951" lemma="turn" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">turned</w>
<w xml:id="w952" lemma="back" pos="ADV">back</w>
<w xml:id="w953" lemma="at" pos="ADP">at</w>
<w xml:id="w954" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w955" lemma="gate" pos="NOUN" msd="Number=Sing">gate</w>
<w xml:id="w956" lemma="on" pos="ADP">on</w>
<w xml:id="w957" lemma="Friday" pos="PROPN" msd="Number=Sing" join="right">Friday</w>
<pc xml:id="w958" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nummod" target="#w947 #w946"/>
<link ana="ud-syn:nsubj_pass" target="#w951 #w947"/>
<link ana="ud-syn:case" target="#w949 #w948"/>
<link ana="ud-syn:nmod" target="#w947 #w949"/>
<link ana="ud-syn:aux_pass" target="#w951 #w950"/>
<link ana="ud-syn:root" target="#news3.18 #w951"/>
<link ana="ud-syn:advmod" target="#w951 #w952"/>
<link ana="ud-syn:case" target="#w955 #w953"/>
<link ana="ud-syn:det" target="#w955 #w954"/>
<link ana="ud-syn:obl" target="#w951 #w955"/>
<link ana="ud-syn:case" target="#w957 #w956"/>
<link ana="ud-syn:obl" target="#w951 #w957"/>
<link ana="ud-syn:punct" target="#w951 #w958"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news3.19">
<w xml:id="w959" lemma="meanwhile" pos="ADV" join="right">Meanwhile</w>
<pc xml:id="w960" lemma="," pos="PUNCT">,</pc>
<w xml:id="w961" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w962" lemma="child" pos="NOUN" msd="Number=Plur">children</w>
<w xml:id="w963" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w964" lemma="write" pos="VERB" msd="Tense=Pres|VerbForm=Part">writing</w>
<w xml:id="w965" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w966" lemma="report" pos="NOUN" msd="Number=Sing">report</w>
<w xml:id="w967" lemma="on" pos="ADP">on</w>
<w xml:id="w968" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">their</w>
<w xml:id="w969" lemma="discovery" pos="NOUN" msd="Number=Sing" join="right">discovery</w>
<pc xml:id="w970" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w964 #w959"/>
<link ana="ud-syn:punct" target="#w959 #w960"/>
<link ana="ud-syn:det" target="#w962 #w961"/>
<link ana="ud-syn:nsubj" target="#w964 #w962"/>
<link ana="ud-syn:aux" target="#w964 #w963"/>
<link ana="ud-syn:root" target="#news3.19 #w964"/>
<link ana="ud-syn:det" target="#w966 #w965"/>
<link ana="ud-syn:obj" target="#w964 #w966"/>
<link ana="ud-syn:case" target="#w969 #w967"/>
<link ana="ud-syn:nmod_poss" target="#w969 #w968"/>
<link ana="ud-syn:nmod" target="#w966 #w969"/>
<link ana="ud-syn:punct" target="#w964 #w970"/>
</linkGrp>
</s>
<s xml:id="news3.20">
<w xml:id="w971" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w972" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w973" lemma="weigh" pos="VERB" msd="Tense=Past|VerbForm=Part">weighed</w>
<w xml:id="w974" lemma="each" pos="DET" msd="PronType=Tot">each</w>
<w xml:id="w975" lemma="coin" pos="NOUN" msd="Number=Sing">coin</w>
<w xml:id="w976" lemma="and" pos="CCONJ">and</w>
<w xml:id="w977" lemma="draw" pos="VERB" msd="Tense=Past|VerbForm=Part">drawn</w>
<w xml:id="w978" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w979" lemma="map" pos="NOUN" msd="Number=Sing">map</w>
<w xml:id="w980" lemma="of" pos="ADP">of</w>
<w xml:id="w981" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w982" lemma="trench" pos="NOUN" msd="Number=Sing" join="right">trench</w>
<pc xml:id="w983" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w973 #w971"/>
<link ana="ud-syn:aux" target="#w973 #w972"/>
<link ana="ud-syn:root" target="#news3.20 #w973"/>
<link ana="ud-syn:det" target="#w975 #w974"/>
<link ana="ud-syn:obj" target="#w973 #w975"/>
<link ana="ud-syn:cc" target="#w977 #w976"/>
<link ana="ud-syn:conj" target="#w973 #w977"/>
<link ana="ud-syn:det" target="#w979 #w978"/>
<link ana="ud-syn:obj" target="#w977 #w979"/>
<link ana="ud-syn:case" target="#w982 #w980"/>
<link ana="ud-syn:det" target="#w982 #w981"/>
<link ana="ud-syn:nmod" target="#w979 #w982"/>
<link ana="ud-syn:punct" target="#w973 #w983"/>
</linkGrp>
</s>
<s xml:id="news3.21">
<w xml:id="w984" lemma="several" pos="ADJ" msd="Degree=Pos">Several</w>
<w xml:id="w985" lemma="now" pos="ADV" msd="PronType=Dem">now</w>
<w xml:id="w986" lemma="want" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">want</w>
<w xml:id="w987" lemma="to" pos="PART">to</w>
<w xml:id="w988" lemma="study" pos="VERB" msd="VerbForm=Inf">study</w>
<w xml:id="w989" lemma="history" pos="NOUN" msd="Number=Sing" join="right">history</w>
<pc xml:id="w990" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w986 #w984"/>
<link ana="ud-syn:advmod" target="#w986 #w985"/>
<link ana="ud-syn:root" target="#news3.21 #w986"/>
<link ana="ud-syn:mark" target="#w988 #w987"/>
<link ana="ud-syn:xcomp" target="#w986 #w988"/>
<link ana="ud-syn:obj" target="#w988 #w989"/>
<link ana="ud-syn:punct" target="#w986 #w990"/>
</linkGrp>
</s>
<s xml:id="news3.22">
<w xml:id="w991" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w992" lemma="pond" pos="NOUN" msd="Number=Sing">pond</w>
<w xml:id="w993" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w994" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w995" lemma="dig" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">dug</w>
<w xml:id="w996" lemma="in" pos="ADP">in</w>
<w xml:id="w997" lemma="another" pos="DET" msd="PronType=Ind">another</w>
<w xml:id="w998" lemma="corner" pos="NOUN" msd="Number=Sing">corner</w>
<w xml:id="w999" lemma="of" pos="ADP">of</w>
<w xml:id="w1000" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1001" lemma="field" pos="NOUN" msd="Number=Sing" join="right">field</w>
<pc xml:id="w1002" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w992 #w991"/>
<link ana="ud-syn:nsubj_pass" target="#w995 #w992"/>
<link ana="ud-syn:aux" target="#w995 #w993"/>
<link ana="ud-syn:aux_pass" target="#w995 #w994"/>
<link ana="ud-syn:root" target="#news3.22 #w995"/>
<link ana="ud-syn:case" target="#w998 #w996"/>
<link ana="ud-syn:det" target="#w998 #w997"/>
<link ana="ud-syn:obl" target="#w995 #w998"/>
<link ana="ud-syn:case" target="#w1001 #w999"/>
<link ana="ud-syn:det" target="#w1001 #w1000"/>
<link ana="ud-syn:nmod" target="#w998 #w1001"/>
<link ana="ud-syn:punct" target="#w995 #w1002"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="news4">
<teiHeader>
<fileDesc><titleStmt><title>Village votes for wind farm</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">news</term><term type="year">2011</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="news4.1">
<w xml:id="w1003" lemma="voter" pos="NOUN" msd="Number=Plur">Voters</w>
<w xml:id="w1004" lemma="in" pos="ADP">in</w>
<w xml:id="w1005" lemma="Stoke" pos="PROPN" msd="Number=Sing">Stoke</w>
<w xml:id="w1006" lemma="Ferrin" pos="PROPN" msd="Number=Sing">Ferrin</w>
<w xml:id="w1007" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w1008" lemma="back" pos="VERB" msd="Tense=Past|VerbForm=Part">backed</w>
<w xml:id="w1009" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1010" lemma="plan" pos="NOUN" msd="Number=Sing">plan</w>
<w xml:id="w1011" lemma="to" pos="PART">to</w>
<w xml:id="w1012" lemma="build" pos="VERB" msd="VerbForm=Inf">build</w>
<w xml:id="w1013" lemma="three" pos="NUM" msd="NumForm=Word|NumType=Card">three</w>
<w xml:id="w1014" lemma="wind" pos="NOUN" msd="Number=Sing">wind</w>
<w xml:id="w1015" lemma="turbine" pos="NOUN" msd="Number=Plur">turbines</w>
<w xml:id="w1016" lemma="on" pos="ADP">on</w>
<w xml:id="w1017" lemma="Gallow" pos="PROPN" msd="Number=Sing">Gallow</w>
<w xml:id="w1018" lemma="Hill" pos="PROPN" msd="Number=Sing" join="right">Hill</w>
<pc xml:id="w1019" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1008 #w1003"/>
<link ana="ud-syn:case" target="#w1006 #w1004"/>
<link ana="ud-syn:compound" target="#w1006 #w1005"/>
<link ana="ud-syn:nmod" target="#w1003 #w1006"/>
<link ana="ud-syn:aux" target="#w1008 #w1007"/>
<link ana="ud-syn:root" target="#news4.1 #w1008"/>
<link ana="ud-syn:det" target="#w1010 #w1009"/>
<link ana="ud-syn:obj" target="#w1008 #w1010"/>
<link ana="ud-syn:mark" target="#w1012 #w1011"/>
<link ana="ud-syn:acl" target="#w1010 #w1012"/>
<link ana="ud-syn:nummod" target="#w1015 #w1013"/>
<link ana="ud-syn:compound" target="#w1015 #w1014"/>
<link ana="ud-syn:obj" target="#w1012 #w1015"/>
<link ana="ud-syn:case" target="#w1018 #w1016"/>
<link ana="ud-syn:compound" target="#w1018 #w1017"/>
<link ana="ud-syn:obl" target="#w1012 #w1018"/>
<link ana="ud-syn:punct" target="#w1008 #w1019"/>
</linkGrp>
</s>
<s xml:id="news4.2">
<w xml:id="w1020" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1021" lemma="result" pos="NOUN" msd="Number=Sing">result</w>
<w xml:id="w1022" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w1023" lemma="announce" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">announced</w>
<w xml:id="w1024" lemma="in" pos="ADP">in</w>
<w xml:id="w1025" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1026" lemma="village" pos="NOUN" msd="Number=Sing">village</w>
<w xml:id="w1027" lemma="hall" pos="NOUN" msd="Number=Sing">hall</w>
<w xml:id="w1028" lemma="on" pos="ADP">on</w>
<w xml:id="w1029" lemma="Wednesday" pos="PROPN" msd="Number=Sing" join="right">Wednesday</w>
<pc xml:id="w1030" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1031" lemma="after" pos="ADP">after</w>
<w xml:id="w1032" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1033" lemma="long" pos="ADJ" msd="Degree=Pos">long</w>
<w xml:id="w1034" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1035" lemma="bitter" pos="ADJ" msd="Degree=Pos">bitter</w>
<w xml:id="w1036" lemma="campaign" pos="NOUN" msd="Number=Sing" join="right">campaign</w>
<pc xml:id="w1037" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1021 #w1020"/>
<link ana="ud-syn:nsubj_pass" target="#w1023 #w1021"/>
<link ana="ud-syn:aux_pass" target="#w1023 #w1022"/>
<link ana="ud-syn:root" target="#news4.2 #w1023"/>
<link ana="ud-syn:case" target="#w1027 #w1024"/>
<link ana="ud-syn:det" target="#w1027 #w1025"/>
<link ana="ud-syn:compound" target="#w1027 #w1026"/>
<link ana="ud-syn:obl" target="#w1023 #w1027"/>
<link ana="ud-syn:case" target="#w1029 #w1028"/>
<link ana="ud-syn:obl" target="#w1023 #w1029"/>
<link ana="ud-syn:punct" target="#w1036 #w1030"/>
<link ana="ud-syn:case" target="#w1036 #w1031"/>
<link ana="ud-syn:det" target="#w1036 #w1032"/>
<link ana="ud-syn:amod" target="#w1036 #w1033"/>
<link ana="ud-syn:cc" target="#w1035 #w1034"/>
<link ana="ud-syn:conj" target="#w1033 #w1035"/>
<link ana="ud-syn:obl" target="#w1023 #w1036"/>
<link ana="ud-syn:punct" target="#w1023 #w1037"/>
</linkGrp>
</s>
<s xml:id="news4.3">
<w xml:id="w1038" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1039" lemma="plan" pos="NOUN" msd="Number=Sing">plan</w>
<w xml:id="w1040" lemma="win" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">won</w>
<w xml:id="w1041" lemma="by" pos="ADP">by</w>
<w xml:id="w1042" lemma="41" pos="NUM" msd="NumForm=Digit|NumType=Card">41</w>
<w xml:id="w1043" lemma="vote" pos="NOUN" msd="Number=Plur" join="right">votes</w>
<pc xml:id="w1044" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1045" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1046" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1047" lemma="paper" pos="NOUN" msd="Number=Plur">papers</w>
<w xml:id="w1048" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">were</w>
<w xml:id="w1049" lemma="count" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">counted</w>
<w xml:id="w1050" lemma="twice" pos="ADV" msd="NumForm=Word|NumType=Mult" join="right">twice</w>
<pc xml:id="w1051" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1039 #w1038"/>
<link ana="ud-syn:nsubj" target="#w1040 #w1039"/>
<link ana="ud-syn:root" target="#news4.3 #w1040"/>
<link ana="ud-syn:case" target="#w1043 #w1041"/>
<link ana="ud-syn:nummod" target="#w1043 #w1042"/>
<link ana="ud-syn:obl" target="#w1040 #w1043"/>
<link ana="ud-syn:punct" target="#w1049 #w1044"/>
<link ana="ud-syn:cc" target="#w1049 #w1045"/>
<link ana="ud-syn:det" target="#w1047 #w1046"/>
<link ana="ud-syn:nsubj_pass" target="#w1049 #w1047"/>
<link ana="ud-syn:aux_pass" target="#w1049 #w1048"/>
<link ana="ud-syn:conj" target="#w1040 #w1049"/>
<link ana="ud-syn:advmod" target="#w1049 #w1050"/>
<link ana="ud-syn:punct" target="#w1040 #w1051"/>
</linkGrp>
</s>
<s xml:id="news4.4">
<w xml:id="w1052" lemma="work" pos="NOUN" msd="Number=Sing">Work</w>
<w xml:id="w1053" lemma="could" pos="AUX" msd="VerbForm=Fin">could</w>
<w xml:id="w1054" lemma="begin" pos="VERB" msd="VerbForm=Inf">begin</w>
<w xml:id="w1055" lemma="next" pos="ADJ" msd="Degree=Pos">next</w>
<w xml:id="w1056" lemma="spring" pos="NOUN" msd="Number=Sing">spring</w>
<w xml:id="w1057" lemma="if" pos="SCONJ">if</w>
<w xml:id="w1058" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1059" lemma="county" pos="NOUN" msd="Number=Sing">county</w>
<w xml:id="w1060" lemma="agree" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">agrees</w>
<pc xml:id="w1061" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1054 #w1052"/>
<link ana="ud-syn:aux" target="#w1054 #w1053"/>
<link ana="ud-syn:root" target="#news4.4 #w1054"/>
<link ana="ud-syn:amod" target="#w1056 #w1055"/>
<link ana="ud-syn:obl_unmarked" target="#w1054 #w1056"/>
<link ana="ud-syn:mark" target="#w1060 #w1057"/>
<link ana="ud-syn:det" target="#w1059 #w1058"/>
<link ana="ud-syn:nsubj" target="#w1060 #w1059"/>
<link ana="ud-syn:advcl" target="#w1054 #w1060"/>
<link ana="ud-syn:punct" target="#w1054 #w1061"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news4.5">
<w xml:id="w1062" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1063" lemma="turbine" pos="NOUN" msd="Number=Plur">turbines</w>
<w xml:id="w1064" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w1065" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w1066" lemma="own" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">owned</w>
<w xml:id="w1067" lemma="by" pos="ADP">by</w>
<w xml:id="w1068" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1069" lemma="trust" pos="NOUN" msd="Number=Sing">trust</w>
<w xml:id="w1070" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w1071" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1072" lemma="resident" pos="NOUN" msd="Number=Plur">residents</w>
<w xml:id="w1073" lemma="found" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">founded</w>
<w xml:id="w1074" lemma="last" pos="ADJ" msd="Degree=Pos">last</w>
<w xml:id="w1075" lemma="year" pos="NOUN" msd="Number=Sing" join="right">year</w>
<pc xml:id="w1076" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1063 #w1062"/>
<link ana="ud-syn:nsubj_pass" target="#w1066 #w1063"/>
<link ana="ud-syn:aux" target="#w1066 #w1064"/>
<link ana="ud-syn:aux_pass" target="#w1066 #w1065"/>
<link ana="ud-syn:root" target="#news4.5 #w1066"/>
<link ana="ud-syn:case" target="#w1069 #w1067"/>
<link ana="ud-syn:det" target="#w1069 #w1068"/>
<link ana="ud-syn:obl_agent" target="#w1066 #w1069"/>
<link ana="ud-syn:obj" target="#w1073 #w1070"/>
<link ana="ud-syn:det" target="#w1072 #w1071"/>
<link ana="ud-syn:nsubj" target="#w1073 #w1072"/>
<link ana="ud-syn:acl_relcl" target="#w1069 #w1073"/>
<link ana="ud-syn:amod" target="#w1075 #w1074"/>
<link ana="ud-syn:obl_unmarked" target="#w1073 #w1075"/>
<link ana="ud-syn:punct" target="#w1066 #w1076"/>
</linkGrp>
</s>
<s xml:id="news4.6">
<w xml:id="w1077" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">Its</w>
<w xml:id="w1078" lemma="member" pos="NOUN" msd="Number=Plur">members</w>
<w xml:id="w1079" lemma="expect" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">expect</w>
<w xml:id="w1080" lemma="to" pos="PART">to</w>
<w xml:id="w1081" lemma="sell" pos="VERB" msd="VerbForm=Inf">sell</w>
<w xml:id="w1082" lemma="enough" pos="ADJ" msd="Degree=Pos">enough</w>
<w xml:id="w1083" lemma="power" pos="NOUN" msd="Number=Sing">power</w>
<w xml:id="w1084" lemma="to" pos="PART">to</w>
<w xml:id="w1085" lemma="repay" pos="VERB" msd="VerbForm=Inf">repay</w>
<w xml:id="w1086" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1087" lemma="bank" pos="NOUN" msd="Number=Sing">bank</w>
<w xml:id="w1088" lemma="within" pos="ADP">within</w>
<w xml:id="w1089" lemma="twelve" pos="NUM" msd="NumForm=Word|NumType=Card">twelve</w>
<w xml:id="w1090" lemma="year" pos="NOUN" msd="Number=Plur" join="right">years</w>
<pc xml:id="w1091" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w1078 #w1077"/>
<link ana="ud-syn:nsubj" target="#w1079 #w1078"/>
<link ana="ud-syn:root" target="#news4.6 #w1079"/>
<link ana="ud-syn:mark" target="#w1081 #w1080"/>
<link ana="ud-syn:xcomp" target="#w1079 #w1081"/>
<link ana="ud-syn:amod" target="#w1083 #w1082"/>
<link ana="ud-syn:obj" target="#w1081 #w1083"/>
<link ana="ud-syn:mark" target="#w1085 #w1084"/>
<link ana="ud-syn:advcl" target="#w1081 #w1085"/>
<link ana="ud-syn:det" target="#w1087 #w1086"/>
<link ana="ud-syn:obj" target="#w1085 #w1087"/>
<link ana="ud-syn:case" target="#w1090 #w1088"/>
<link ana="ud-syn:nummod" target="#w1090 #w1089"/>
<link ana="ud-syn:obl" target="#w1085 #w1090"/>
<link ana="ud-syn:punct" target="#w1079 #w1091"/>
</linkGrp>
</s>
<s xml:id="news4.7">
<w xml:id="w1092" lemma="after" pos="ADP">After</w>
<w xml:id="w1093" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem" join="right">that</w>
<pc xml:id="w1094" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1095" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1096" lemma="profit" pos="NOUN" msd="Number=Plur">profits</w>
<w xml:id="w1097" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w1098" lemma="go" pos="VERB" msd="VerbForm=Inf">go</w>
<w xml:id="w1099" lemma="to" pos="ADP">to</w>
<w xml:id="w1100" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1101" lemma="shop" pos="NOUN" msd="Number=Sing" join="right">shop</w>
<pc xml:id="w1102" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1103" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1104" lemma="school" pos="NOUN" msd="Number=Sing">school</w>
<w xml:id="w1105" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1106" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1107" lemma="bus" pos="NOUN" msd="Number=Sing">bus</w>
<w xml:id="w1108" lemma="service" pos="NOUN" msd="Number=Sing" join="right">service</w>
<pc xml:id="w1109" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:case" target="#w1093 #w1092"/>
<link ana="ud-syn:obl" target="#w1098 #w1093"/>
<link ana="ud-syn:punct" target="#w1093 #w1094"/>
<link ana="ud-syn:det" target="#w1096 #w1095"/>
<link ana="ud-syn:nsubj" target="#w1098 #w1096"/>
<link ana="ud-syn:aux" target="#w1098 #w1097"/>
<link ana="ud-syn:root" target="#news4.7 #w1098"/>
<link ana="ud-syn:case" target="#w1101 #w1099"/>
<link ana="ud-syn:det" target="#w1101 #w1100"/>
<link ana="ud-syn:obl" target="#w1098 #w1101"/>
<link ana="ud-syn:punct" target="#w1104 #w1102"/>
<link ana="ud-syn:det" target="#w1104 #w1103"/>
<link ana="ud-syn:conj" target="#w1101 #w1104"/>
<link ana="ud-syn:cc" target="#w1108 #w1105"/>
<link ana="ud-syn:det" target="#w1108 #w1106"/>
<link ana="ud-syn:compound" target="#w1108 #w1107"/>
<link ana="ud-syn:conj" target="#w1101 #w1108"/>
<link ana="ud-syn:punct" target="#w1098 #w1109"/>
</linkGrp>
</s>
<s xml:id="news4.8">
<pc xml:id="w1110" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w1111" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1112" lemma="wind" pos="NOUN" msd="Number=Sing">wind</w>
<w xml:id="w1113" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w1114" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1115" lemma="only" pos="ADJ" msd="Degree=Pos">only</w>
<w xml:id="w1116" lemma="thing" pos="NOUN" msd="Number=Sing">thing</w>
<w xml:id="w1117" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w1118" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w1119" lemma="have" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w1120" lemma="in" pos="ADP">in</w>
<w xml:id="w1121" lemma="plenty" pos="NOUN" msd="Number=Sing" join="right">plenty</w>
<pc xml:id="w1122" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w1123" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w1124" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w1125" lemma="Maria" pos="PROPN" msd="Number=Sing">Maria</w>
<w xml:id="w1126" lemma="Lund" pos="PROPN" msd="Number=Sing" join="right">Lund</w>
<pc xml:id="w1127" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1128" lemma="who" pos="PRON" msd="PronType=Rel">who</w>
<w xml:id="w1129" lemma="chair" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">chairs</w>
<w xml:id="w1130" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1131" lemma="trust" pos="NOUN" msd="Number=Sing" join="right">trust</w>
<pc xml:id="w1132" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w1116 #w1110"/>
<link ana="ud-syn:det" target="#w1112 #w1111"/>
<link ana="ud-syn:nsubj" target="#w1116 #w1112"/>
<link ana="ud-syn:cop" target="#w1116 #w1113"/>
<link ana="ud-syn:det" target="#w1116 #w1114"/>
<link ana="ud-syn:amod" target="#w1116 #w1115"/>
<link ana="ud-syn:ccomp" target="#w1124 #w1116"/>
<link ana="ud-syn:obj" target="#w1119 #w1117"/>
<link ana="ud-syn:nsubj" target="#w1119 #w1118"/>
<link ana="ud-syn:acl_relcl" target="#w1116 #w1119"/>
<link ana="ud-syn:case" target="#w1121 #w1120"/>
<link ana="ud-syn:obl" target="#w1119 #w1121"/>
<link ana="ud-syn:punct" target="#w1116 #w1122"/>
<link ana="ud-syn:punct" target="#w1116 #w1123"/>
<link ana="ud-syn:root" target="#news4.8 #w1124"/>
<link ana="ud-syn:nsubj" target="#w1124 #w1125"/>
<link ana="ud-syn:flat" target="#w1125 #w1126"/>
<link ana="ud-syn:punct" target="#w1129 #w1127"/>
<link ana="ud-syn:nsubj" target="#w1129 #w1128"/>
<link ana="ud-syn:acl_relcl" target="#w1125 #w1129"/>
<link ana="ud-syn:det" target="#w1131 #w1130"/>
<link ana="ud-syn:obj" target="#w1129 #w1131"/>
<link ana="ud-syn:punct" target="#w1124 #w1132"/>
</linkGrp>
</s>
<s xml:id="news4.9">
<w xml:id="w1133" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w1134" lemma="add" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">added</w>
<w xml:id="w1135" lemma="that" pos="SCONJ">that</w>
<w xml:id="w1136" lemma="young" pos="ADJ" msd="Degree=Pos">young</w>
<w xml:id="w1137" lemma="family" pos="NOUN" msd="Number=Plur">families</w>
<w xml:id="w1138" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">were</w>
<w xml:id="w1139" lemma="leave" pos="VERB" msd="Tense=Pres|VerbForm=Part">leaving</w>
<w xml:id="w1140" lemma="because" pos="SCONJ">because</w>
<w xml:id="w1141" lemma="there" pos="PRON">there</w>
<w xml:id="w1142" lemma="be" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w1143" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w1144" lemma="work" pos="NOUN" msd="Number=Sing" join="right">work</w>
<pc xml:id="w1145" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1134 #w1133"/>
<link ana="ud-syn:root" target="#news4.9 #w1134"/>
<link ana="ud-syn:mark" target="#w1139 #w1135"/>
<link ana="ud-syn:amod" target="#w1137 #w1136"/>
<link ana="ud-syn:nsubj" target="#w1139 #w1137"/>
<link ana="ud-syn:aux" target="#w1139 #w1138"/>
<link ana="ud-syn:ccomp" target="#w1134 #w1139"/>
<link ana="ud-syn:mark" target="#w1142 #w1140"/>
<link ana="ud-syn:expl" target="#w1142 #w1141"/>
<link ana="ud-syn:advcl" target="#w1139 #w1142"/>
<link ana="ud-syn:det" target="#w1144 #w1143"/>
<link ana="ud-syn:nsubj" target="#w1142 #w1144"/>
<link ana="ud-syn:punct" target="#w1134 #w1145"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news4.10">
<w xml:id="w1146" lemma="opponent" pos="NOUN" msd="Number=Plur">Opponents</w>
<w xml:id="w1147" lemma="argue" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">argue</w>
<w xml:id="w1148" lemma="that" pos="SCONJ">that</w>
<w xml:id="w1149" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1150" lemma="tower" pos="NOUN" msd="Number=Plur">towers</w>
<w xml:id="w1151" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w1152" lemma="spoil" pos="VERB" msd="VerbForm=Inf">spoil</w>
<w xml:id="w1153" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1154" lemma="view" pos="NOUN" msd="Number=Sing">view</w>
<w xml:id="w1155" lemma="from" pos="ADP">from</w>
<w xml:id="w1156" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1157" lemma="lake" pos="NOUN" msd="Number=Sing" join="right">lake</w>
<pc xml:id="w1158" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1147 #w1146"/>
<link ana="ud-syn:root" target="#news4.10 #w1147"/>
<link ana="ud-syn:mark" target="#w1152 #w1148"/>
<link ana="ud-syn:det" target="#w1150 #w1149"/>
<link ana="ud-syn:nsubj" target="#w1152 #w1150"/>
<link ana="ud-syn:aux" target="#w1152 #w1151"/>
<link ana="ud-syn:ccomp" target="#w1147 #w1152"/>
<link ana="ud-syn:det" target="#w1154 #w1153"/>
<link ana="ud-syn:obj" target="#w1152 #w1154"/>
<link ana="ud-syn:case" target="#w1157 #w1155"/>
<link ana="ud-syn:det" target="#w1157 #w1156"/>
<link ana="ud-syn:nmod" target="#w1154 #w1157"/>
<link ana="ud-syn:punct" target="#w1147 #w1158"/>
</linkGrp>
</s>
<s xml:id="news4.11">
<w xml:id="w1159" lemma="Tom" pos="PROPN" msd="Number=Sing">Tom</w>
<w xml:id="w1160" lemma="Birch" pos="PROPN" msd="Number=Sing">Birch</w>
<w xml:id="w1161" lemma="run" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">runs</w>
<w xml:id="w1162" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1163" lemma="small" pos="ADJ" msd="Degree=Pos">small</w>
<w xml:id="w1164" lemma="hotel" pos="NOUN" msd="Number=Sing">hotel</w>
<w xml:id="w1165" lemma="at" pos="ADP">at</w>
<w xml:id="w1166" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1167" lemma="foot" pos="NOUN" msd="Number=Sing">foot</w>
<w xml:id="w1168" lemma="of" pos="ADP">of</w>
<w xml:id="w1169" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1170" lemma="hill" pos="NOUN" msd="Number=Sing" join="right">hill</w>
<pc xml:id="w1171" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1161 #w1159"/>
<link ana="ud-syn:flat" target="#w1159 #w1160"/>
<link ana="ud-syn:root" target="#news4.11 #w1161"/>
<link ana="ud-syn:det" target="#w1164 #w1162"/>
<link ana="ud-syn:amod" target="#w1164 #w1163"/>
<link ana="ud-syn:obj" target="#w1161 #w1164"/>
<link ana="ud-syn:case" target="#w1167 #w1165"/>
<link ana="ud-syn:det" target="#w1167 #w1166"/>
<link ana="ud-syn:obl" target="#w1161 #w1167"/>
<link ana="ud-syn:case" target="#w1170 #w1168"/>
<link ana="ud-syn:det" target="#w1170 #w1169"/>
<link ana="ud-syn:nmod" target="#w1167 #w1170"/>
<link ana="ud-syn:punct" target="#w1161 #w1171"/>
</linkGrp>
</s>
<s xml:id="news4.12">
<w xml:id="w1172" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w1173" lemma="fear" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">fears</w>
<w xml:id="w1174" lemma="that" pos="SCONJ">that</w>
<w xml:id="w1175" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1176" lemma="noise" pos="NOUN" msd="Number=Sing">noise</w>
<w xml:id="w1177" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w1178" lemma="drive" pos="VERB" msd="VerbForm=Inf">drive</w>
<w xml:id="w1179" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w1180" lemma="guest" pos="NOUN" msd="Number=Plur">guests</w>
<w xml:id="w1181" lemma="away" pos="ADV" join="right">away</w>
<pc xml:id="w1182" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1173 #w1172"/>
<link ana="ud-syn:root" target="#news4.12 #w1173"/>
<link ana="ud-syn:mark" target="#w1178 #w1174"/>
<link ana="ud-syn:det" target="#w1176 #w1175"/>
<link ana="ud-syn:nsubj" target="#w1178 #w1176"/>
<link ana="ud-syn:aux" target="#w1178 #w1177"/>
<link ana="ud-syn:ccomp" target="#w1173 #w1178"/>
<link ana="ud-syn:nmod_poss" target="#w1180 #w1179"/>
<link ana="ud-syn:obj" target="#w1178 #w1180"/>
<link ana="ud-syn:advmod" target="#w1178 #w1181"/>
<link ana="ud-syn:punct" target="#w1173 #w1182"/>
</linkGrp>
</s>
<s xml:id="news4.13">
<pc xml:id="w1183" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w1184" lemma="people" pos="NOUN" msd="Number=Plur">People</w>
<w xml:id="w1185" lemma="come" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">come</w>
<w xml:id="w1186" lemma="here" pos="ADV" msd="PronType=Dem">here</w>
<w xml:id="w1187" lemma="for" pos="ADP">for</w>
<w xml:id="w1188" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1189" lemma="quiet" pos="NOUN" msd="Number=Sing" join="right">quiet</w>
<pc xml:id="w1190" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w1191" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w1192" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w1193" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">said</w>
<pc xml:id="w1194" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w1185 #w1183"/>
<link ana="ud-syn:nsubj" target="#w1185 #w1184"/>
<link ana="ud-syn:ccomp" target="#w1193 #w1185"/>
<link ana="ud-syn:advmod" target="#w1185 #w1186"/>
<link ana="ud-syn:case" target="#w1189 #w1187"/>
<link ana="ud-syn:det" target="#w1189 #w1188"/>
<link ana="ud-syn:obl" target="#w1185 #w1189"/>
<link ana="ud-syn:punct" target="#w1185 #w1190"/>
<link ana="ud-syn:punct" target="#w1185 #w1191"/>
<link ana="ud-syn:nsubj" target="#w1193 #w1192"/>
<link ana="ud-syn:root" target="#news4.13 #w1193"/>
<link ana="ud-syn:punct" target="#w1193 #w1194"/>
</linkGrp>
</s>
<s xml:id="news4.14">
<w xml:id="w1195" lemma="bird" pos="NOUN" msd="Number=Sing">Bird</w>
<w xml:id="w1196" lemma="watcher" pos="NOUN" msd="Number=Plur">watchers</w>
<w xml:id="w1197" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w1198" lemma="also" pos="ADV">also</w>
<w xml:id="w1199" lemma="warn" pos="VERB" msd="Tense=Past|VerbForm=Part">warned</w>
<w xml:id="w1200" lemma="that" pos="SCONJ">that</w>
<w xml:id="w1201" lemma="goose" pos="NOUN" msd="Number=Plur">geese</w>
<w xml:id="w1202" lemma="fly" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">fly</w>
<w xml:id="w1203" lemma="over" pos="ADP">over</w>
<w xml:id="w1204" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1205" lemma="ridge" pos="NOUN" msd="Number=Sing">ridge</w>
<w xml:id="w1206" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w1207" lemma="autumn" pos="NOUN" msd="Number=Sing" join="right">autumn</w>
<pc xml:id="w1208" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:compound" target="#w1196 #w1195"/>
<link ana="ud-syn:nsubj" target="#w1199 #w1196"/>
<link ana="ud-syn:aux" target="#w1199 #w1197"/>
<link ana="ud-syn:advmod" target="#w1199 #w1198"/>
<link ana="ud-syn:root" target="#news4.14 #w1199"/>
<link ana="ud-syn:mark" target="#w1202 #w1200"/>
<link ana="ud-syn:nsubj" target="#w1202 #w1201"/>
<link ana="ud-syn:ccomp" target="#w1199 #w1202"/>
<link ana="ud-syn:case" target="#w1205 #w1203"/>
<link ana="ud-syn:det" target="#w1205 #w1204"/>
<link ana="ud-syn:obl" target="#w1202 #w1205"/>
<link ana="ud-syn:det" target="#w1207 #w1206"/>
<link ana="ud-syn:obl_unmarked" target="#w1202 #w1207"/>
<link ana="ud-syn:punct" target="#w1199 #w1208"/>
</linkGrp>
</s>
<s xml:id="news4.15">
<w xml:id="w1209" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w1210" lemma="study" pos="NOUN" msd="Number=Sing">study</w>
<w xml:id="w1211" lemma="order" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">ordered</w>
<w xml:id="w1212" lemma="by" pos="ADP">by</w>
<w xml:id="w1213" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1214" lemma="trust" pos="NOUN" msd="Number=Sing">trust</w>
<w xml:id="w1215" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">found</w>
<w xml:id="w1216" lemma="little" pos="ADJ" msd="Degree=Pos">little</w>
<w xml:id="w1217" lemma="risk" pos="NOUN" msd="Number=Sing" join="right">risk</w>
<pc xml:id="w1218" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1219" lemma="but" pos="CCONJ">but</w>
<w xml:id="w1220" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w1221" lemma="cover" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">covered</w>
<w xml:id="w1222" lemma="only" pos="ADV">only</w>
<w xml:id="w1223" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">one</w>
<w xml:id="w1224" lemma="season" pos="NOUN" msd="Number=Sing" join="right">season</w>
<pc xml:id="w1225" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1210 #w1209"/>
<link ana="ud-syn:nsubj" target="#w1215 #w1210"/>
<link ana="ud-syn:acl" target="#w1210 #w1211"/>
<link ana="ud-syn:case" target="#w1214 #w1212"/>
<link ana="ud-syn:det" target="#w1214 #w1213"/>
<link ana="ud-syn:obl_agent" target="#w1211 #w1214"/>
<link ana="ud-syn:root" target="#news4.15 #w1215"/>
<link ana="ud-syn:amod" target="#w1217 #w1216"/>
<link ana="ud-syn:obj" target="#w1215 #w1217"/>
<link ana="ud-syn:punct" target="#w1221 #w1218"/>
<link ana="ud-syn:cc" target="#w1221 #w1219"/>
<link ana="ud-syn:nsubj" target="#w1221 #w1220"/>
<link ana="ud-syn:conj" target="#w1215 #w1221"/>
<link ana="ud-syn:advmod" target="#w1224 #w1222"/>
<link ana="ud-syn:nummod" target="#w1224 #w1223"/>
<link ana="ud-syn:obj" target="#w1221 #w1224"/>
<link ana="ud-syn:punct" target="#w1215 #w1225"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news4.16">
<w xml:id="w1226" lemma="engineer" pos="NOUN" msd="Number=Plur">Engineers</w>
<w xml:id="w1227" lemma="must" pos="AUX" msd="VerbForm=Fin">must</w>
<w xml:id="w1228" lemma="first" pos="ADV" msd="NumForm=Word|NumType=Ord">first</w>
<w xml:id="w1229" lemma="widen" pos="VERB" msd="VerbForm=Inf">widen</w>
<w xml:id="w1230" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1231" lemma="lane" pos="NOUN" msd="Number=Sing" join="right">lane</w>
<pc xml:id="w1232" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1233" lemma="as" pos="SCONJ">as</w>
<w xml:id="w1234" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1235" lemma="blade" pos="NOUN" msd="Number=Plur">blades</w>
<w xml:id="w1236" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w1237" lemma="too" pos="ADV">too</w>
<w xml:id="w1238" lemma="long" pos="ADJ" msd="Degree=Pos">long</w>
<w xml:id="w1239" lemma="for" pos="ADP">for</w>
<w xml:id="w1240" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1241" lemma="bend" pos="NOUN" msd="Number=Sing">bend</w>
<w xml:id="w1242" lemma="by" pos="ADP">by</w>
<w xml:id="w1243" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1244" lemma="church" pos="NOUN" msd="Number=Sing" join="right">church</w>
<pc xml:id="w1245" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1229 #w1226"/>
<link ana="ud-syn:aux" target="#w1229 #w1227"/>
<link ana="ud-syn:advmod" target="#w1229 #w1228"/>
<link ana="ud-syn:root" target="#news4.16 #w1229"/>
<link ana="ud-syn:det" target="#w1231 #w1230"/>
<link ana="ud-syn:obj" target="#w1229 #w1231"/>
<link ana="ud-syn:punct" target="#w1238 #w1232"/>
<link ana="ud-syn:mark" target="#w1238 #w1233"/>
<link ana="ud-syn:det" target="#w1235 #w1234"/>
<link ana="ud-syn:nsubj" target="#w1238 #w1235"/>
<link ana="ud-syn:cop" target="#w1238 #w1236"/>
<link ana="ud-syn:advmod" target="#w1238 #w1237"/>
<link ana="ud-syn:advcl" target="#w1229 #w1238"/>
<link ana="ud-syn:case" target="#w1241 #w1239"/>
<link ana="ud-syn:det" target="#w1241 #w1240"/>
<link ana="ud-syn:obl" target="#w1238 #w1241"/>
<link ana="ud-syn:case" target="#w1244 #w1242"/>
<link ana="ud-syn:det" target="#w1244 #w1243"/>
<link ana="ud-syn:nmod" target="#w1241 #w1244"/>
<link ana="ud-syn:punct" target="#w1229 #w1245"/>
</linkGrp>
</s>
<s xml:id="news4.17">
<w xml:id="w1246" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1247" lemma="concrete" pos="NOUN" msd="Number=Sing">concrete</w>
<w xml:id="w1248" lemma="base" pos="NOUN" msd="Number=Plur">bases</w>
<w xml:id="w1249" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w1250" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w1251" lemma="pour" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">poured</w>
<w xml:id="w1252" lemma="in" pos="ADP">in</w>
<w xml:id="w1253" lemma="May" pos="PROPN" msd="Number=Sing" join="right">May</w>
<pc xml:id="w1254" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1248 #w1246"/>
<link ana="ud-syn:compound" target="#w1248 #w1247"/>
<link ana="ud-syn:nsubj_pass" target="#w1251 #w1248"/>
<link ana="ud-syn:aux" target="#w1251 #w1249"/>
<link ana="ud-syn:aux_pass" target="#w1251 #w1250"/>
<link ana="ud-syn:root" target="#news4.17 #w1251"/>
<link ana="ud-syn:case" target="#w1253 #w1252"/>
<link ana="ud-syn:obl" target="#w1251 #w1253"/>
<link ana="ud-syn:punct" target="#w1251 #w1254"/>
</linkGrp>
</s>
<s xml:id="news4.18">
<w xml:id="w1255" lemma="sheep" pos="NOUN" msd="Number=Plur">Sheep</w>
<w xml:id="w1256" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w1257" lemma="still" pos="ADV">still</w>
<w xml:id="w1258" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w1259" lemma="able" pos="ADJ" msd="Degree=Pos">able</w>
<w xml:id="w1260" lemma="to" pos="PART">to</w>
<w xml:id="w1261" lemma="graze" pos="VERB" msd="VerbForm=Inf">graze</w>
<w xml:id="w1262" lemma="round" pos="ADP">round</w>
<w xml:id="w1263" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs" join="right">them</w>
<pc xml:id="w1264" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1259 #w1255"/>
<link ana="ud-syn:aux" target="#w1259 #w1256"/>
<link ana="ud-syn:advmod" target="#w1259 #w1257"/>
<link ana="ud-syn:cop" target="#w1259 #w1258"/>
<link ana="ud-syn:root" target="#news4.18 #w1259"/>
<link ana="ud-syn:mark" target="#w1261 #w1260"/>
<link ana="ud-syn:xcomp" target="#w1259 #w1261"/>
<link ana="ud-syn:case" target="#w1263 #w1262"/>
<link ana="ud-syn:obl" target="#w1261 #w1263"/>
<link ana="ud-syn:punct" target="#w1259 #w1264"/>
</linkGrp>
</s>
<s xml:id="news4.19">
<w xml:id="w1265" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">Two</w>
<w xml:id="w1266" lemma="farmer" pos="NOUN" msd="Number=Plur">farmers</w>
<w xml:id="w1267" lemma="whose" pos="PRON" msd="Poss=Yes|PronType=Rel">whose</w>
<w xml:id="w1268" lemma="field" pos="NOUN" msd="Number=Plur">fields</w>
<w xml:id="w1269" lemma="lie" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">lie</w>
<w xml:id="w1270" lemma="beside" pos="ADP">beside</w>
<w xml:id="w1271" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1272" lemma="lane" pos="NOUN" msd="Number=Sing">lane</w>
<w xml:id="w1273" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w1274" lemma="agree" pos="VERB" msd="Tense=Past|VerbForm=Part">agreed</w>
<w xml:id="w1275" lemma="to" pos="PART">to</w>
<w xml:id="w1276" lemma="move" pos="VERB" msd="VerbForm=Inf">move</w>
<w xml:id="w1277" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">their</w>
<w xml:id="w1278" lemma="wall" pos="NOUN" msd="Number=Plur" join="right">walls</w>
<pc xml:id="w1279" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nummod" target="#w1266 #w1265"/>
<link ana="ud-syn:nsubj" target="#w1274 #w1266"/>
<link ana="ud-syn:nmod_poss" target="#w1268 #w1267"/>
<link ana="ud-syn:nsubj" target="#w1269 #w1268"/>
<link ana="ud-syn:acl_relcl" target="#w1266 #w1269"/>
<link ana="ud-syn:case" target="#w1272 #w1270"/>
<link ana="ud-syn:det" target="#w1272 #w1271"/>
<link ana="ud-syn:obl" target="#w1269 #w1272"/>
<link ana="ud-syn:aux" target="#w1274 #w1273"/>
<link ana="ud-syn:root" target="#news4.19 #w1274"/>
<link ana="ud-syn:mark" target="#w1276 #w1275"/>
<link ana="ud-syn:xcomp" target="#w1274 #w1276"/>
<link ana="ud-syn:nmod_poss" target="#w1278 #w1277"/>
<link ana="ud-syn:obj" target="#w1276 #w1278"/>
<link ana="ud-syn:punct" target="#w1274 #w1279"/>
</linkGrp>
</s>
<s xml:id="news4.20">
<w xml:id="w1280" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1281" lemma="county" pos="NOUN" msd="Number=Sing">county</w>
<w xml:id="w1282" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w1283" lemma="receive" pos="VERB" msd="Tense=Past|VerbForm=Part">received</w>
<w xml:id="w1284" lemma="ninety" pos="NUM" msd="NumForm=Word|NumType=Card">ninety</w>
<w xml:id="w1285" lemma="letter" pos="NOUN" msd="Number=Plur">letters</w>
<w xml:id="w1286" lemma="about" pos="ADP">about</w>
<w xml:id="w1287" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1288" lemma="scheme" pos="NOUN" msd="Number=Sing">scheme</w>
<w xml:id="w1289" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1290" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w1291" lemma="hold" pos="VERB" msd="VerbForm=Inf">hold</w>
<w xml:id="w1292" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1293" lemma="public" pos="ADJ" msd="Degree=Pos">public</w>
<w xml:id="w1294" lemma="hearing" pos="NOUN" msd="Number=Sing">hearing</w>
<w xml:id="w1295" lemma="in" pos="ADP">in</w>
<w xml:id="w1296" lemma="October" pos="PROPN" msd="Number=Sing" join="right">October</w>
<pc xml:id="w1297" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1281 #w1280"/>
<link ana="ud-syn:nsubj" target="#w1283 #w1281"/>
<link ana="ud-syn:aux" target="#w1283 #w1282"/>
<link ana="ud-syn:root" target="#news4.20 #w1283"/>
<link ana="ud-syn:nummod" target="#w1285 #w1284"/>
<link ana="ud-syn:obj" target="#w1283 #w1285"/>
<link ana="ud-syn:case" target="#w1288 #w1286"/>
<link ana="ud-syn:det" target="#w1288 #w1287"/>
<link ana="ud-syn:nmod" target="#w1285 #w1288"/>
<link ana="ud-syn:cc" target="#w1291 #w1289"/>
<link ana="ud-syn:aux" target="#w1291 #w1290"/>
<link ana="ud-syn:conj" target="#w1283 #w1291"/>
<link ana="ud-syn:det" target="#w1294 #w1292"/>
<link ana="ud-syn:amod" target="#w1294 #w1293"/>
<link ana="ud-syn:obj" target="#w1291 #w1294"/>
<link ana="ud-syn:case" target="#w1296 #w1295"/>
<link ana="ud-syn:obl" target="#w1291 #w1296"/>
<link ana="ud-syn:punct" target="#w1283 #w1297"/>
</linkGrp>
</s>
<s xml:id="news4.21">
<w xml:id="w1298" lemma="both" pos="DET" msd="PronType=Tot">Both</w>
<w xml:id="w1299" lemma="camp" pos="NOUN" msd="Number=Plur">camps</w>
<w xml:id="w1300" lemma="say" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">say</w>
<w xml:id="w1301" lemma="that" pos="SCONJ">that</w>
<w xml:id="w1302" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w1303" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w1304" lemma="accept" pos="VERB" msd="VerbForm=Inf">accept</w>
<w xml:id="w1305" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">its</w>
<w xml:id="w1306" lemma="decision" pos="NOUN" msd="Number=Sing" join="right">decision</w>
<pc xml:id="w1307" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1299 #w1298"/>
<link ana="ud-syn:nsubj" target="#w1300 #w1299"/>
<link ana="ud-syn:root" target="#news4.21 #w1300"/>
<link ana="ud-syn:mark" target="#w1304 #w1301"/>
<link ana="ud-syn:nsubj" target="#w1304 #w1302"/>
<link ana="ud-syn:aux" target="#w1304 #w1303"/>
<link ana="ud-syn:ccomp" target="#w1300 #w1304"/>
<link ana="ud-syn:nmod_poss" target="#w1306 #w1305"/>
<link ana="ud-syn:obj" target="#w1304 #w1306"/>
<link ana="ud-syn:punct" target="#w1300 #w1307"/>
</linkGrp>
</s>
<s xml:id="news4.22">
<w xml:id="w1308" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1309" lemma="last" pos="ADJ" msd="Degree=Pos">last</w>
<w xml:id="w1310" lemma="dispute" pos="NOUN" msd="Number=Sing">dispute</w>
<w xml:id="w1311" lemma="in" pos="ADP">in</w>
<w xml:id="w1312" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1313" lemma="village" pos="NOUN" msd="Number=Sing" join="right">village</w>
<pc xml:id="w1314" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1315" lemma="which" pos="PRON" msd="PronType=Rel">which</w>
<w xml:id="w1316" lemma="concern" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">concerned</w>
<w xml:id="w1317" lemma="street" pos="NOUN" msd="Number=Sing">street</w>
<w xml:id="w1318" lemma="light" pos="NOUN" msd="Number=Plur" join="right">lights</w>
<pc xml:id="w1319" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1320" lemma="last" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lasted</w>
<w xml:id="w1321" lemma="nine" pos="NUM" msd="NumForm=Word|NumType=Card">nine</w>
<w xml:id="w1322" lemma="year" pos="NOUN" msd="Number=Plur" join="right">years</w>
<pc xml:id="w1323" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1310 #w1308"/>
<link ana="ud-syn:amod" target="#w1310 #w1309"/>
<link ana="ud-syn:nsubj" target="#w1320 #w1310"/>
<link ana="ud-syn:case" target="#w1313 #w1311"/>
<link ana="ud-syn:det" target="#w1313 #w1312"/>
<link ana="ud-syn:nmod" target="#w1310 #w1313"/>
<link ana="ud-syn:punct" target="#w1316 #w1314"/>
<link ana="ud-syn:nsubj" target="#w1316 #w1315"/>
<link ana="ud-syn:acl_relcl" target="#w1310 #w1316"/>
<link ana="ud-syn:compound" target="#w1318 #w1317"/>
<link ana="ud-syn:obj" target="#w1316 #w1318"/>
<link ana="ud-syn:punct" target="#w1316 #w1319"/>
<link ana="ud-syn:root" target="#news4.22 #w1320"/>
<link ana="ud-syn:nummod" target="#w1322 #w1321"/>
<link ana="ud-syn:obl_unmarked" target="#w1320 #w1322"/>
<link ana="ud-syn:punct" target="#w1320 #w1323"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="news5">
<teiHeader>
<fileDesc><titleStmt><title>Book returned after sixty years</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">news</term><term type="year">2018</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="news5.1">
<w xml:id="w1324" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w1325" lemma="library" pos="NOUN" msd="Number=Sing">library</w>
<w xml:id="w1326" lemma="book" pos="NOUN" msd="Number=Sing">book</w>
<w xml:id="w1327" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w1328" lemma="be" pos="AUX" msd="Tense=Past|VerbForm=Part">been</w>
<w xml:id="w1329" lemma="return" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">returned</w>
<w xml:id="w1330" lemma="to" pos="ADP">to</w>
<w xml:id="w1331" lemma="Eastwick" pos="PROPN" msd="Number=Sing">Eastwick</w>
<w xml:id="w1332" lemma="after" pos="ADP">after</w>
<w xml:id="w1333" lemma="sixty" pos="NUM" msd="NumForm=Word|NumType=Card">sixty</w>
<w xml:id="w1334" lemma="year" pos="NOUN" msd="Number=Plur" join="right">years</w>
<pc xml:id="w1335" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1326 #w1324"/>
<link ana="ud-syn:compound" target="#w1326 #w1325"/>
<link ana="ud-syn:nsubj_pass" target="#w1329 #w1326"/>
<link ana="ud-syn:aux" target="#w1329 #w1327"/>
<link ana="ud-syn:aux_pass" target="#w1329 #w1328"/>
<link ana="ud-syn:root" target="#news5.1 #w1329"/>
<link ana="ud-syn:case" target="#w1331 #w1330"/>
<link ana="ud-syn:obl" target="#w1329 #w1331"/>
<link ana="ud-syn:case" target="#w1334 #w1332"/>
<link ana="ud-syn:nummod" target="#w1334 #w1333"/>
<link ana="ud-syn:obl" target="#w1329 #w1334"/>
<link ana="ud-syn:punct" target="#w1329 #w1335"/>
</linkGrp>
</s>
<s xml:id="news5.2">
<w xml:id="w1336" lemma="staff" pos="NOUN" msd="Number=Plur">Staff</w>
<w xml:id="w1337" lemma="find" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">found</w>
<w xml:id="w1338" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w1339" lemma="on" pos="ADP">on</w>
<w xml:id="w1340" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1341" lemma="step" pos="NOUN" msd="Number=Sing">step</w>
<w xml:id="w1342" lemma="when" pos="ADV" msd="PronType=Int">when</w>
<w xml:id="w1343" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w1344" lemma="open" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">opened</w>
<w xml:id="w1345" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1346" lemma="building" pos="NOUN" msd="Number=Sing">building</w>
<w xml:id="w1347" lemma="on" pos="ADP">on</w>
<w xml:id="w1348" lemma="Monday" pos="PROPN" msd="Number=Sing" join="right">Monday</w>
<pc xml:id="w1349" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1337 #w1336"/>
<link ana="ud-syn:root" target="#news5.2 #w1337"/>
<link ana="ud-syn:obj" target="#w1337 #w1338"/>
<link ana="ud-syn:case" target="#w1341 #w1339"/>
<link ana="ud-syn:det" target="#w1341 #w1340"/>
<link ana="ud-syn:obl" target="#w1337 #w1341"/>
<link ana="ud-syn:advmod" target="#w1344 #w1342"/>
<link ana="ud-syn:nsubj" target="#w1344 #w1343"/>
<link ana="ud-syn:advcl" target="#w1337 #w1344"/>
<link ana="ud-syn:det" target="#w1346 #w1345"/>
<link ana="ud-syn:obj" target="#w1344 #w1346"/>
<link ana="ud-syn:case" target="#w1348 #w1347"/>
<link ana="ud-syn:obl" target="#w1344 #w1348"/>
<link ana="ud-syn:punct" target="#w1337 #w1349"/>
</linkGrp>
</s>
<s xml:id="news5.3">
<w xml:id="w1350" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1351" lemma="book" pos="NOUN" msd="Number=Sing" join="right">book</w>
<pc xml:id="w1352" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1353" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1354" lemma="guide" pos="NOUN" msd="Number=Sing">guide</w>
<w xml:id="w1355" lemma="to" pos="ADP">to</w>
<w xml:id="w1356" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1357" lemma="star" pos="NOUN" msd="Number=Plur" join="right">stars</w>
<pc xml:id="w1358" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1359" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w1360" lemma="borrow" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">borrowed</w>
<w xml:id="w1361" lemma="in" pos="ADP">in</w>
<w xml:id="w1362" lemma="1958" pos="NUM" msd="NumForm=Digit|NumType=Card" join="right">1958</w>
<pc xml:id="w1363" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1351 #w1350"/>
<link ana="ud-syn:nsubj_pass" target="#w1360 #w1351"/>
<link ana="ud-syn:punct" target="#w1354 #w1352"/>
<link ana="ud-syn:det" target="#w1354 #w1353"/>
<link ana="ud-syn:appos" target="#w1351 #w1354"/>
<link ana="ud-syn:case" target="#w1357 #w1355"/>
<link ana="ud-syn:det" target="#w1357 #w1356"/>
<link ana="ud-syn:nmod" target="#w1354 #w1357"/>
<link ana="ud-syn:punct" target="#w1354 #w1358"/>
<link ana="ud-syn:aux_pass" target="#w1360 #w1359"/>
<link ana="ud-syn:root" target="#news5.3 #w1360"/>
<link ana="ud-syn:case" target="#w1362 #w1361"/>
<link ana="ud-syn:obl" target="#w1360 #w1362"/>
<link ana="ud-syn:punct" target="#w1360 #w1363"/>
</linkGrp>
</s>
<s xml:id="news5.4">
<w xml:id="w1364" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w1365" lemma="note" pos="NOUN" msd="Number=Sing">note</w>
<w xml:id="w1366" lemma="inside" pos="ADP">inside</w>
<w xml:id="w1367" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1368" lemma="cover" pos="NOUN" msd="Number=Sing">cover</w>
<w xml:id="w1369" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w1370" lemma="that" pos="SCONJ">that</w>
<w xml:id="w1371" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1372" lemma="reader" pos="NOUN" msd="Number=Sing">reader</w>
<w xml:id="w1373" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w1374" lemma="be" pos="AUX" msd="Tense=Past|VerbForm=Part">been</w>
<w xml:id="w1375" lemma="slow" pos="ADJ" msd="Degree=Pos">slow</w>
<w xml:id="w1376" lemma="to" pos="PART">to</w>
<w xml:id="w1377" lemma="finish" pos="VERB" msd="VerbForm=Inf">finish</w>
<w xml:id="w1378" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w1379" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1365 #w1364"/>
<link ana="ud-syn:nsubj" target="#w1369 #w1365"/>
<link ana="ud-syn:case" target="#w1368 #w1366"/>
<link ana="ud-syn:det" target="#w1368 #w1367"/>
<link ana="ud-syn:nmod" target="#w1365 #w1368"/>
<link ana="ud-syn:root" target="#news5.4 #w1369"/>
<link ana="ud-syn:mark" target="#w1375 #w1370"/>
<link ana="ud-syn:det" target="#w1372 #w1371"/>
<link ana="ud-syn:nsubj" target="#w1375 #w1372"/>
<link ana="ud-syn:aux" target="#w1375 #w1373"/>
<link ana="ud-syn:cop" target="#w1375 #w1374"/>
<link ana="ud-syn:ccomp" target="#w1369 #w1375"/>
<link ana="ud-syn:mark" target="#w1377 #w1376"/>
<link ana="ud-syn:xcomp" target="#w1375 #w1377"/>
<link ana="ud-syn:obj" target="#w1377 #w1378"/>
<link ana="ud-syn:punct" target="#w1369 #w1379"/>
</linkGrp>
</s>
<s xml:id="news5.5">
<w xml:id="w1380" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1381" lemma="writer" pos="NOUN" msd="Number=Sing">writer</w>
<w xml:id="w1382" lemma="give" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">gave</w>
<w xml:id="w1383" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w1384" lemma="name" pos="NOUN" msd="Number=Sing">name</w>
<w xml:id="w1385" lemma="but" pos="CCONJ">but</w>
<w xml:id="w1386" lemma="enclose" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">enclosed</w>
<w xml:id="w1387" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1388" lemma="cheque" pos="NOUN" msd="Number=Sing">cheque</w>
<w xml:id="w1389" lemma="for" pos="ADP">for</w>
<w xml:id="w1390" lemma="fifty" pos="NUM" msd="NumForm=Word|NumType=Card">fifty</w>
<w xml:id="w1391" lemma="pound" pos="NOUN" msd="Number=Plur" join="right">pounds</w>
<pc xml:id="w1392" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1381 #w1380"/>
<link ana="ud-syn:nsubj" target="#w1382 #w1381"/>
<link ana="ud-syn:root" target="#news5.5 #w1382"/>
<link ana="ud-syn:det" target="#w1384 #w1383"/>
<link ana="ud-syn:obj" target="#w1382 #w1384"/>
<link ana="ud-syn:cc" target="#w1386 #w1385"/>
<link ana="ud-syn:conj" target="#w1382 #w1386"/>
<link ana="ud-syn:det" target="#w1388 #w1387"/>
<link ana="ud-syn:obj" target="#w1386 #w1388"/>
<link ana="ud-syn:case" target="#w1391 #w1389"/>
<link ana="ud-syn:nummod" target="#w1391 #w1390"/>
<link ana="ud-syn:nmod" target="#w1388 #w1391"/>
<link ana="ud-syn:punct" target="#w1382 #w1392"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="news5.6">
<w xml:id="w1393" lemma="Alice" pos="PROPN" msd="Number=Sing">Alice</w>
<w xml:id="w1394" lemma="Moreno" pos="PROPN" msd="Number=Sing" join="right">Moreno</w>
<pc xml:id="w1395" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1396" lemma="who" pos="PRON" msd="PronType=Rel">who</w>
<w xml:id="w1397" lemma="run" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">runs</w>
<w xml:id="w1398" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1399" lemma="branch" pos="NOUN" msd="Number=Sing" join="right">branch</w>
<pc xml:id="w1400" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1401" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w1402" lemma="that" pos="SCONJ">that</w>
<w xml:id="w1403" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1404" lemma="fine" pos="NOUN" msd="Number=Sing">fine</w>
<w xml:id="w1405" lemma="would" pos="AUX" msd="VerbForm=Fin">would</w>
<w xml:id="w1406" lemma="have" pos="AUX" msd="VerbForm=Inf">have</w>
<w xml:id="w1407" lemma="be" pos="AUX" msd="Tense=Past|VerbForm=Part">been</w>
<w xml:id="w1408" lemma="much" pos="ADV">much</w>
<w xml:id="w1409" lemma="large" pos="ADJ" msd="Degree=Cmp" join="right">larger</w>
<pc xml:id="w1410" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1401 #w1393"/>
<link ana="ud-syn:flat" target="#w1393 #w1394"/>
<link ana="ud-syn:punct" target="#w1397 #w1395"/>
<link ana="ud-syn:nsubj" target="#w1397 #w1396"/>
<link ana="ud-syn:acl_relcl" target="#w1393 #w1397"/>
<link ana="ud-syn:det" target="#w1399 #w1398"/>
<link ana="ud-syn:obj" target="#w1397 #w1399"/>
<link ana="ud-syn:punct" target="#w1397 #w1400"/>
<link ana="ud-syn:root" target="#news5.6 #w1401"/>
<link ana="ud-syn:mark" target="#w1409 #w1402"/>
<link ana="ud-syn:det" target="#w1404 #w1403"/>
<link ana="ud-syn:nsubj" target="#w1409 #w1404"/>
<link ana="ud-syn:aux" target="#w1409 #w1405"/>
<link ana="ud-syn:aux" target="#w1409 #w1406"/>
<link ana="ud-syn:cop" target="#w1409 #w1407"/>
<link ana="ud-syn:advmod" target="#w1409 #w1408"/>
<link ana="ud-syn:ccomp" target="#w1401 #w1409"/>
<link ana="ud-syn:punct" target="#w1401 #w1410"/>
</linkGrp>
</s>
<s xml:id="news5.7">
<pc xml:id="w1411" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w1412" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w1413" lemma="stop" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">stopped</w>
<w xml:id="w1414" lemma="charge" pos="VERB" msd="Tense=Pres|VerbForm=Part">charging</w>
<w xml:id="w1415" lemma="fine" pos="NOUN" msd="Number=Plur">fines</w>
<w xml:id="w1416" lemma="last" pos="ADJ" msd="Degree=Pos">last</w>
<w xml:id="w1417" lemma="year" pos="NOUN" msd="Number=Sing" join="right">year</w>
<pc xml:id="w1418" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1419" lemma="so" pos="ADV">so</w>
<w xml:id="w1420" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1421" lemma="money" pos="NOUN" msd="Number=Sing">money</w>
<w xml:id="w1422" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w1423" lemma="buy" pos="VERB" msd="VerbForm=Inf">buy</w>
<w xml:id="w1424" lemma="book" pos="NOUN" msd="Number=Plur">books</w>
<w xml:id="w1425" lemma="for" pos="ADP">for</w>
<w xml:id="w1426" lemma="child" pos="NOUN" msd="Number=Plur" join="right">children</w>
<pc xml:id="w1427" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w1428" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w1429" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1430" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">said</w>
<pc xml:id="w1431" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w1413 #w1411"/>
<link ana="ud-syn:nsubj" target="#w1413 #w1412"/>
<link ana="ud-syn:ccomp" target="#w1430 #w1413"/>
<link ana="ud-syn:xcomp" target="#w1413 #w1414"/>
<link ana="ud-syn:obj" target="#w1414 #w1415"/>
<link ana="ud-syn:amod" target="#w1417 #w1416"/>
<link ana="ud-syn:obl_unmarked" target="#w1413 #w1417"/>
<link ana="ud-syn:punct" target="#w1423 #w1418"/>
<link ana="ud-syn:advmod" target="#w1423 #w1419"/>
<link ana="ud-syn:det" target="#w1421 #w1420"/>
<link ana="ud-syn:nsubj" target="#w1423 #w1421"/>
<link ana="ud-syn:aux" target="#w1423 #w1422"/>
<link ana="ud-syn:conj" target="#w1413 #w1423"/>
<link ana="ud-syn:obj" target="#w1423 #w1424"/>
<link ana="ud-syn:case" target="#w1426 #w1425"/>
<link ana="ud-syn:nmod" target="#w1424 #w1426"/>
<link ana="ud-syn:punct" target="#w1413 #w1427"/>
<link ana="ud-syn:punct" target="#w1413 #w1428"/>
<link ana="ud-syn:nsubj" target="#w1430 #w1429"/>
<link ana="ud-syn:root" target="#news5.7 #w1430"/>
<link ana="ud-syn:punct" target="#w1430 #w1431"/>
</linkGrp>
</s>
<s xml:id="news5.8">
<w xml:id="w1432" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1433" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
<w xml:id="w1434" lemma="record" pos="NOUN" msd="Number=Plur">records</w>
<w xml:id="w1435" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">were</w>
<w xml:id="w1436" lemma="lose" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">lost</w>
<w xml:id="w1437" lemma="in" pos="ADP">in</w>
<w xml:id="w1438" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1439" lemma="flood" pos="NOUN" msd="Number=Sing" join="right">flood</w>
<pc xml:id="w1440" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1441" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1442" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1443" lemma="library" pos="NOUN" msd="Number=Sing">library</w>
<w xml:id="w1444" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">does</w>
<w xml:id="w1445" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w1446" lemma="plan" pos="VERB" msd="VerbForm=Inf">plan</w>
<w xml:id="w1447" lemma="to" pos="PART">to</w>
<w xml:id="w1448" lemma="trace" pos="VERB" msd="VerbForm=Inf">trace</w>
<w xml:id="w1449" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1450" lemma="borrower" pos="NOUN" msd="Number=Sing" join="right">borrower</w>
<pc xml:id="w1451" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1434 #w1432"/>
<link ana="ud-syn:amod" target="#w1434 #w1433"/>
<link ana="ud-syn:nsubj_pass" target="#w1436 #w1434"/>
<link ana="ud-syn:aux_pass" target="#w1436 #w1435"/>
<link ana="ud-syn:root" target="#news5.8 #w1436"/>
<link ana="ud-syn:case" target="#w1439 #w1437"/>
<link ana="ud-syn:det" target="#w1439 #w1438"/>
<link ana="ud-syn:obl" target="#w1436 #w1439"/>
<link ana="ud-syn:punct" target="#w1446 #w1440"/>
<link ana="ud-syn:cc" target="#w1446 #w1441"/>
<link ana="ud-syn:det" target="#w1443 #w1442"/>
<link ana="ud-syn:nsubj" target="#w1446 #w1443"/>
<link ana="ud-syn:aux" target="#w1446 #w1444"/>
<link ana="ud-syn:advmod" target="#w1446 #w1445"/>
<link ana="ud-syn:conj" target="#w1436 #w1446"/>
<link ana="ud-syn:mark" target="#w1448 #w1447"/>
<link ana="ud-syn:xcomp" target="#w1446 #w1448"/>
<link ana="ud-syn:det" target="#w1450 #w1449"/>
<link ana="ud-syn:obj" target="#w1448 #w1450"/>
<link ana="ud-syn:punct" target="#w1436 #w1451"/>
</linkGrp>
</s>
<s xml:id="news5.9">
<w xml:id="w1452" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1453" lemma="guide" pos="NOUN" msd="Number=Sing">guide</w>
<w xml:id="w1454" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w1455" lemma="go" pos="VERB" msd="VerbForm=Inf">go</w>
<w xml:id="w1456" lemma="on" pos="ADP">on</w>
<w xml:id="w1457" lemma="show" pos="NOUN" msd="Number=Sing">show</w>
<w xml:id="w1458" lemma="in" pos="ADP">in</w>
<w xml:id="w1459" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1460" lemma="glass" pos="NOUN" msd="Number=Sing">glass</w>
<w xml:id="w1461" lemma="case" pos="NOUN" msd="Number=Sing">case</w>
<w xml:id="w1462" lemma="until" pos="ADP">until</w>
<w xml:id="w1463" lemma="July" pos="PROPN" msd="Number=Sing" join="right">July</w>
<pc xml:id="w1464" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1453 #w1452"/>
<link ana="ud-syn:nsubj" target="#w1455 #w1453"/>
<link ana="ud-syn:aux" target="#w1455 #w1454"/>
<link ana="ud-syn:root" target="#news5.9 #w1455"/>
<link ana="ud-syn:case" target="#w1457 #w1456"/>
<link ana="ud-syn:obl" target="#w1455 #w1457"/>
<link ana="ud-syn:case" target="#w1461 #w1458"/>
<link ana="ud-syn:det" target="#w1461 #w1459"/>
<link ana="ud-syn:compound" target="#w1461 #w1460"/>
<link ana="ud-syn:obl" target="#w1455 #w1461"/>
<link ana="ud-syn:case" target="#w1463 #w1462"/>
<link ana="ud-syn:obl" target="#w1455 #w1463"/>
<link ana="ud-syn:punct" target="#w1455 #w1464"/>
</linkGrp>
</s>
<s xml:id="news5.10">
<w xml:id="w1465" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">Its</w>
<w xml:id="w1466" lemma="map" pos="NOUN" msd="Number=Plur">maps</w>
<w xml:id="w1467" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w1468" lemma="still" pos="ADV">still</w>
<w xml:id="w1469" lemma="useful" pos="ADJ" msd="Degree=Pos" join="right">useful</w>
<pc xml:id="w1470" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1471" lemma="although" pos="SCONJ">although</w>
<w xml:id="w1472" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w1473" lemma="list" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">lists</w>
<w xml:id="w1474" lemma="only" pos="ADV">only</w>
<w xml:id="w1475" lemma="twelve" pos="NUM" msd="NumForm=Word|NumType=Card">twelve</w>
<w xml:id="w1476" lemma="moon" pos="NOUN" msd="Number=Plur">moons</w>
<w xml:id="w1477" lemma="of" pos="ADP">of</w>
<w xml:id="w1478" lemma="Jupiter" pos="PROPN" msd="Number=Sing" join="right">Jupiter</w>
<pc xml:id="w1479" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w1466 #w1465"/>
<link ana="ud-syn:nsubj" target="#w1469 #w1466"/>
<link ana="ud-syn:cop" target="#w1469 #w1467"/>
<link ana="ud-syn:advmod" target="#w1469 #w1468"/>
<link ana="ud-syn:root" target="#news5.10 #w1469"/>
<link ana="ud-syn:punct" target="#w1473 #w1470"/>
<link ana="ud-syn:mark" target="#w1473 #w1471"/>
<link ana="ud-syn:nsubj" target="#w1473 #w1472"/>
<link ana="ud-syn:advcl" target="#w1469 #w1473"/>
<link ana="ud-syn:advmod" target="#w1476 #w1474"/>
<link ana="ud-syn:nummod" target="#w1476 #w1475"/>
<link ana="ud-syn:obj" target="#w1473 #w1476"/>
<link ana="ud-syn:case" target="#w1478 #w1477"/>
<link ana="ud-syn:nmod" target="#w1476 #w1478"/>
<link ana="ud-syn:punct" target="#w1469 #w1479"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="fiction">
<teiHeader>
<fileDesc><titleStmt><title>The keeper's clock</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">fiction</term><term type="year">1992</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="fiction.1">
<w xml:id="w1480" lemma="every" pos="DET" msd="PronType=Tot">Every</w>
<w xml:id="w1481" lemma="evening" pos="NOUN" msd="Number=Sing">evening</w>
<w xml:id="w1482" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1483" lemma="keeper" pos="NOUN" msd="Number=Sing" join="right">keeper</w>
<w xml:id="w1484" lemma="'s" pos="PART">'s</w>
<w xml:id="w1485" lemma="daughter" pos="NOUN" msd="Number=Sing">daughter</w>
<w xml:id="w1486" lemma="wind" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">wound</w>
<w xml:id="w1487" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1488" lemma="clock" pos="NOUN" msd="Number=Sing">clock</w>
<w xml:id="w1489" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w1490" lemma="turn" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">turned</w>
<w xml:id="w1491" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1492" lemma="great" pos="ADJ" msd="Degree=Pos">great</w>
<w xml:id="w1493" lemma="light" pos="NOUN" msd="Number=Sing" join="right">light</w>
<pc xml:id="w1494" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1481 #w1480"/>
<link ana="ud-syn:obl_unmarked" target="#w1486 #w1481"/>
<link ana="ud-syn:det" target="#w1483 #w1482"/>
<link ana="ud-syn:nmod_poss" target="#w1485 #w1483"/>
<link ana="ud-syn:case" target="#w1483 #w1484"/>
<link ana="ud-syn:nsubj" target="#w1486 #w1485"/>
<link ana="ud-syn:root" target="#fiction.1 #w1486"/>
<link ana="ud-syn:det" target="#w1488 #w1487"/>
<link ana="ud-syn:obj" target="#w1486 #w1488"/>
<link ana="ud-syn:nsubj" target="#w1490 #w1489"/>
<link ana="ud-syn:acl_relcl" target="#w1488 #w1490"/>
<link ana="ud-syn:det" target="#w1493 #w1491"/>
<link ana="ud-syn:amod" target="#w1493 #w1492"/>
<link ana="ud-syn:obj" target="#w1490 #w1493"/>
<link ana="ud-syn:punct" target="#w1486 #w1494"/>
</linkGrp>
</s>
<s xml:id="fiction.2">
<w xml:id="w1495" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">Her</w>
<w xml:id="w1496" lemma="father" pos="NOUN" msd="Number=Sing">father</w>
<w xml:id="w1497" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w1498" lemma="teach" pos="VERB" msd="Tense=Past|VerbForm=Part">taught</w>
<w xml:id="w1499" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
<w xml:id="w1500" lemma="to" pos="PART">to</w>
<w xml:id="w1501" lemma="do" pos="VERB" msd="VerbForm=Inf">do</w>
<w xml:id="w1502" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w1503" lemma="before" pos="SCONJ">before</w>
<w xml:id="w1504" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1505" lemma="could" pos="AUX" msd="VerbForm=Fin">could</w>
<w xml:id="w1506" lemma="read" pos="VERB" msd="VerbForm=Inf" join="right">read</w>
<pc xml:id="w1507" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w1496 #w1495"/>
<link ana="ud-syn:nsubj" target="#w1498 #w1496"/>
<link ana="ud-syn:aux" target="#w1498 #w1497"/>
<link ana="ud-syn:root" target="#fiction.2 #w1498"/>
<link ana="ud-syn:iobj" target="#w1498 #w1499"/>
<link ana="ud-syn:mark" target="#w1501 #w1500"/>
<link ana="ud-syn:xcomp" target="#w1498 #w1501"/>
<link ana="ud-syn:obj" target="#w1501 #w1502"/>
<link ana="ud-syn:mark" target="#w1506 #w1503"/>
<link ana="ud-syn:nsubj" target="#w1506 #w1504"/>
<link ana="ud-syn:aux" target="#w1506 #w1505"/>
<link ana="ud-syn:advcl" target="#w1498 #w1506"/>
<link ana="ud-syn:punct" target="#w1498 #w1507"/>
</linkGrp>
</s>
<s xml:id="fiction.3">
<w xml:id="w1508" lemma="now" pos="ADV" msd="PronType=Dem">Now</w>
<w xml:id="w1509" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w1510" lemma="lie" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lay</w>
<w xml:id="w1511" lemma="in" pos="ADP">in</w>
<w xml:id="w1512" lemma="bed" pos="NOUN" msd="Number=Sing">bed</w>
<w xml:id="w1513" lemma="with" pos="ADP">with</w>
<w xml:id="w1514" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1515" lemma="bad" pos="ADJ" msd="Degree=Pos">bad</w>
<w xml:id="w1516" lemma="back" pos="NOUN" msd="Number=Sing" join="right">back</w>
<pc xml:id="w1517" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1518" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1519" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1520" lemma="work" pos="NOUN" msd="Number=Sing">work</w>
<w xml:id="w1521" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w1522" lemma="her" pos="PRON" msd="Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs" join="right">hers</w>
<pc xml:id="w1523" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w1510 #w1508"/>
<link ana="ud-syn:nsubj" target="#w1510 #w1509"/>
<link ana="ud-syn:root" target="#fiction.3 #w1510"/>
<link ana="ud-syn:case" target="#w1512 #w1511"/>
<link ana="ud-syn:obl" target="#w1510 #w1512"/>
<link ana="ud-syn:case" target="#w1516 #w1513"/>
<link ana="ud-syn:det" target="#w1516 #w1514"/>
<link ana="ud-syn:amod" target="#w1516 #w1515"/>
<link ana="ud-syn:obl" target="#w1510 #w1516"/>
<link ana="ud-syn:punct" target="#w1522 #w1517"/>
<link ana="ud-syn:cc" target="#w1522 #w1518"/>
<link ana="ud-syn:det" target="#w1520 #w1519"/>
<link ana="ud-syn:nsubj" target="#w1522 #w1520"/>
<link ana="ud-syn:cop" target="#w1522 #w1521"/>
<link ana="ud-syn:conj" target="#w1510 #w1522"/>
<link ana="ud-syn:punct" target="#w1510 #w1523"/>
</linkGrp>
</s>
<s xml:id="fiction.4">
<w xml:id="w1524" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1525" lemma="stair" pos="NOUN" msd="Number=Plur">stairs</w>
<w xml:id="w1526" lemma="wind" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">wound</w>
<w xml:id="w1527" lemma="round" pos="ADP">round</w>
<w xml:id="w1528" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1529" lemma="tower" pos="NOUN" msd="Number=Sing">tower</w>
<w xml:id="w1530" lemma="like" pos="ADP">like</w>
<w xml:id="w1531" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1532" lemma="peel" pos="NOUN" msd="Number=Sing">peel</w>
<w xml:id="w1533" lemma="of" pos="ADP">of</w>
<w xml:id="w1534" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w1535" lemma="apple" pos="NOUN" msd="Number=Sing" join="right">apple</w>
<pc xml:id="w1536" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1525 #w1524"/>
<link ana="ud-syn:nsubj" target="#w1526 #w1525"/>
<link ana="ud-syn:root" target="#fiction.4 #w1526"/>
<link ana="ud-syn:case" target="#w1529 #w1527"/>
<link ana="ud-syn:det" target="#w1529 #w1528"/>
<link ana="ud-syn:obl" target="#w1526 #w1529"/>
<link ana="ud-syn:case" target="#w1532 #w1530"/>
<link ana="ud-syn:det" target="#w1532 #w1531"/>
<link ana="ud-syn:obl" target="#w1526 #w1532"/>
<link ana="ud-syn:case" target="#w1535 #w1533"/>
<link ana="ud-syn:det" target="#w1535 #w1534"/>
<link ana="ud-syn:nmod" target="#w1532 #w1535"/>
<link ana="ud-syn:punct" target="#w1526 #w1536"/>
</linkGrp>
</s>
<s xml:id="fiction.5">
<w xml:id="w1537" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w1538" lemma="like" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">liked</w>
<w xml:id="w1539" lemma="to" pos="PART">to</w>
<w xml:id="w1540" lemma="stand" pos="VERB" msd="VerbForm=Inf">stand</w>
<w xml:id="w1541" lemma="at" pos="ADP">at</w>
<w xml:id="w1542" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1543" lemma="top" pos="NOUN" msd="Number=Sing">top</w>
<w xml:id="w1544" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1545" lemma="watch" pos="VERB" msd="VerbForm=Inf">watch</w>
<w xml:id="w1546" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1547" lemma="ship" pos="NOUN" msd="Number=Plur">ships</w>
<w xml:id="w1548" lemma="as" pos="SCONJ">as</w>
<w xml:id="w1549" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w1550" lemma="make" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">made</w>
<w xml:id="w1551" lemma="for" pos="ADP">for</w>
<w xml:id="w1552" lemma="home" pos="NOUN" msd="Number=Sing" join="right">home</w>
<pc xml:id="w1553" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1538 #w1537"/>
<link ana="ud-syn:root" target="#fiction.5 #w1538"/>
<link ana="ud-syn:mark" target="#w1540 #w1539"/>
<link ana="ud-syn:xcomp" target="#w1538 #w1540"/>
<link ana="ud-syn:case" target="#w1543 #w1541"/>
<link ana="ud-syn:det" target="#w1543 #w1542"/>
<link ana="ud-syn:obl" target="#w1540 #w1543"/>
<link ana="ud-syn:cc" target="#w1545 #w1544"/>
<link ana="ud-syn:conj" target="#w1540 #w1545"/>
<link ana="ud-syn:det" target="#w1547 #w1546"/>
<link ana="ud-syn:obj" target="#w1545 #w1547"/>
<link ana="ud-syn:mark" target="#w1550 #w1548"/>
<link ana="ud-syn:nsubj" target="#w1550 #w1549"/>
<link ana="ud-syn:advcl" target="#w1545 #w1550"/>
<link ana="ud-syn:case" target="#w1552 #w1551"/>
<link ana="ud-syn:obl" target="#w1550 #w1552"/>
<link ana="ud-syn:punct" target="#w1538 #w1553"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction.6">
<w xml:id="w1554" lemma="that" pos="DET" msd="Number=Sing|PronType=Dem">That</w>
<w xml:id="w1555" lemma="night" pos="NOUN" msd="Number=Sing">night</w>
<w xml:id="w1556" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1557" lemma="wind" pos="NOUN" msd="Number=Sing">wind</w>
<w xml:id="w1558" lemma="fall" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">fell</w>
<pc xml:id="w1559" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1560" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1561" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1562" lemma="moon" pos="NOUN" msd="Number=Sing">moon</w>
<w xml:id="w1563" lemma="rise" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">rose</w>
<w xml:id="w1564" lemma="over" pos="ADP">over</w>
<w xml:id="w1565" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1566" lemma="water" pos="NOUN" msd="Number=Sing" join="right">water</w>
<pc xml:id="w1567" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1555 #w1554"/>
<link ana="ud-syn:obl_unmarked" target="#w1558 #w1555"/>
<link ana="ud-syn:det" target="#w1557 #w1556"/>
<link ana="ud-syn:nsubj" target="#w1558 #w1557"/>
<link ana="ud-syn:root" target="#fiction.6 #w1558"/>
<link ana="ud-syn:punct" target="#w1563 #w1559"/>
<link ana="ud-syn:cc" target="#w1563 #w1560"/>
<link ana="ud-syn:det" target="#w1562 #w1561"/>
<link ana="ud-syn:nsubj" target="#w1563 #w1562"/>
<link ana="ud-syn:conj" target="#w1558 #w1563"/>
<link ana="ud-syn:case" target="#w1566 #w1564"/>
<link ana="ud-syn:det" target="#w1566 #w1565"/>
<link ana="ud-syn:obl" target="#w1563 #w1566"/>
<link ana="ud-syn:punct" target="#w1558 #w1567"/>
</linkGrp>
</s>
<s xml:id="fiction.7">
<w xml:id="w1568" lemma="as" pos="SCONJ">As</w>
<w xml:id="w1569" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1570" lemma="set" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">set</w>
<w xml:id="w1571" lemma="down" pos="ADP">down</w>
<w xml:id="w1572" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
<w xml:id="w1573" lemma="lamp" pos="NOUN" msd="Number=Sing" join="right">lamp</w>
<pc xml:id="w1574" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1575" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1576" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">saw</w>
<w xml:id="w1577" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1578" lemma="small" pos="ADJ" msd="Degree=Pos">small</w>
<w xml:id="w1579" lemma="round" pos="ADJ" msd="Degree=Pos">round</w>
<w xml:id="w1580" lemma="boat" pos="NOUN" msd="Number=Sing">boat</w>
<w xml:id="w1581" lemma="among" pos="ADP">among</w>
<w xml:id="w1582" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1583" lemma="rock" pos="NOUN" msd="Number=Plur" join="right">rocks</w>
<pc xml:id="w1584" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:mark" target="#w1570 #w1568"/>
<link ana="ud-syn:nsubj" target="#w1570 #w1569"/>
<link ana="ud-syn:advcl" target="#w1576 #w1570"/>
<link ana="ud-syn:compound_prt" target="#w1570 #w1571"/>
<link ana="ud-syn:nmod_poss" target="#w1573 #w1572"/>
<link ana="ud-syn:obj" target="#w1570 #w1573"/>
<link ana="ud-syn:punct" target="#w1570 #w1574"/>
<link ana="ud-syn:nsubj" target="#w1576 #w1575"/>
<link ana="ud-syn:root" target="#fiction.7 #w1576"/>
<link ana="ud-syn:det" target="#w1580 #w1577"/>
<link ana="ud-syn:amod" target="#w1580 #w1578"/>
<link ana="ud-syn:amod" target="#w1580 #w1579"/>
<link ana="ud-syn:obj" target="#w1576 #w1580"/>
<link ana="ud-syn:case" target="#w1583 #w1581"/>
<link ana="ud-syn:det" target="#w1583 #w1582"/>
<link ana="ud-syn:obl" target="#w1576 #w1583"/>
<link ana="ud-syn:punct" target="#w1576 #w1584"/>
</linkGrp>
</s>
<s xml:id="fiction.8">
<w xml:id="w1585" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w1586" lemma="put" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">put</w>
<w xml:id="w1587" lemma="on" pos="ADP">on</w>
<w xml:id="w1588" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
<w xml:id="w1589" lemma="coat" pos="NOUN" msd="Number=Sing">coat</w>
<w xml:id="w1590" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1591" lemma="run" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">ran</w>
<w xml:id="w1592" lemma="down" pos="ADP">down</w>
<w xml:id="w1593" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1594" lemma="path" pos="NOUN" msd="Number=Sing">path</w>
<w xml:id="w1595" lemma="to" pos="ADP">to</w>
<w xml:id="w1596" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1597" lemma="shore" pos="NOUN" msd="Number=Sing" join="right">shore</w>
<pc xml:id="w1598" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1586 #w1585"/>
<link ana="ud-syn:root" target="#fiction.8 #w1586"/>
<link ana="ud-syn:compound_prt" target="#w1586 #w1587"/>
<link ana="ud-syn:nmod_poss" target="#w1589 #w1588"/>
<link ana="ud-syn:obj" target="#w1586 #w1589"/>
<link ana="ud-syn:cc" target="#w1591 #w1590"/>
<link ana="ud-syn:conj" target="#w1586 #w1591"/>
<link ana="ud-syn:case" target="#w1594 #w1592"/>
<link ana="ud-syn:det" target="#w1594 #w1593"/>
<link ana="ud-syn:obl" target="#w1591 #w1594"/>
<link ana="ud-syn:case" target="#w1597 #w1595"/>
<link ana="ud-syn:det" target="#w1597 #w1596"/>
<link ana="ud-syn:obl" target="#w1591 #w1597"/>
<link ana="ud-syn:punct" target="#w1586 #w1598"/>
</linkGrp>
</s>
<s xml:id="fiction.9">
<w xml:id="w1599" lemma="in" pos="ADP">In</w>
<w xml:id="w1600" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1601" lemma="boat" pos="NOUN" msd="Number=Sing">boat</w>
<w xml:id="w1602" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1603" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">found</w>
<w xml:id="w1604" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w1605" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
<w xml:id="w1606" lemma="man" pos="NOUN" msd="Number=Sing" join="right">man</w>
<pc xml:id="w1607" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1608" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1609" lemma="fine" pos="ADJ" msd="Degree=Pos">fine</w>
<w xml:id="w1610" lemma="set" pos="NOUN" msd="Number=Sing">set</w>
<w xml:id="w1611" lemma="of" pos="ADP">of</w>
<w xml:id="w1612" lemma="tool" pos="NOUN" msd="Number=Plur">tools</w>
<w xml:id="w1613" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1614" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">one</w>
<w xml:id="w1615" lemma="wet" pos="ADJ" msd="Degree=Pos">wet</w>
<w xml:id="w1616" lemma="sheep" pos="NOUN" msd="Number=Sing" join="right">sheep</w>
<pc xml:id="w1617" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:case" target="#w1601 #w1599"/>
<link ana="ud-syn:det" target="#w1601 #w1600"/>
<link ana="ud-syn:obl" target="#w1603 #w1601"/>
<link ana="ud-syn:nsubj" target="#w1603 #w1602"/>
<link ana="ud-syn:root" target="#fiction.9 #w1603"/>
<link ana="ud-syn:det" target="#w1606 #w1604"/>
<link ana="ud-syn:amod" target="#w1606 #w1605"/>
<link ana="ud-syn:obj" target="#w1603 #w1606"/>
<link ana="ud-syn:punct" target="#w1610 #w1607"/>
<link ana="ud-syn:det" target="#w1610 #w1608"/>
<link ana="ud-syn:amod" target="#w1610 #w1609"/>
<link ana="ud-syn:conj" target="#w1606 #w1610"/>
<link ana="ud-syn:case" target="#w1612 #w1611"/>
<link ana="ud-syn:nmod" target="#w1610 #w1612"/>
<link ana="ud-syn:cc" target="#w1616 #w1613"/>
<link ana="ud-syn:nummod" target="#w1616 #w1614"/>
<link ana="ud-syn:amod" target="#w1616 #w1615"/>
<link ana="ud-syn:conj" target="#w1606 #w1616"/>
<link ana="ud-syn:punct" target="#w1603 #w1617"/>
</linkGrp>
</s>
<s xml:id="fiction.10">
<w xml:id="w1618" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w1619" lemma="have" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w1620" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1621" lemma="cut" pos="NOUN" msd="Number=Sing">cut</w>
<w xml:id="w1622" lemma="above" pos="ADP">above</w>
<w xml:id="w1623" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w1624" lemma="left" pos="ADJ" msd="Degree=Pos">left</w>
<w xml:id="w1625" lemma="eye" pos="NOUN" msd="Number=Sing" join="right">eye</w>
<pc xml:id="w1626" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1627" lemma="but" pos="CCONJ">but</w>
<w xml:id="w1628" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1629" lemma="wound" pos="NOUN" msd="Number=Sing">wound</w>
<w xml:id="w1630" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w1631" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w1632" lemma="deep" pos="ADJ" msd="Degree=Pos" join="right">deep</w>
<pc xml:id="w1633" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1619 #w1618"/>
<link ana="ud-syn:root" target="#fiction.10 #w1619"/>
<link ana="ud-syn:det" target="#w1621 #w1620"/>
<link ana="ud-syn:obj" target="#w1619 #w1621"/>
<link ana="ud-syn:case" target="#w1625 #w1622"/>
<link ana="ud-syn:nmod_poss" target="#w1625 #w1623"/>
<link ana="ud-syn:amod" target="#w1625 #w1624"/>
<link ana="ud-syn:obl" target="#w1619 #w1625"/>
<link ana="ud-syn:punct" target="#w1632 #w1626"/>
<link ana="ud-syn:cc" target="#w1632 #w1627"/>
<link ana="ud-syn:det" target="#w1629 #w1628"/>
<link ana="ud-syn:nsubj" target="#w1632 #w1629"/>
<link ana="ud-syn:cop" target="#w1632 #w1630"/>
<link ana="ud-syn:advmod" target="#w1632 #w1631"/>
<link ana="ud-syn:conj" target="#w1619 #w1632"/>
<link ana="ud-syn:punct" target="#w1619 #w1633"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction.11">
<pc xml:id="w1634" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w1635" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w1636" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">saw</w>
<w xml:id="w1637" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w1638" lemma="light" pos="NOUN" msd="Number=Sing" join="right">light</w>
<pc xml:id="w1639" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w1640" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w1641" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w1642" lemma="tell" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">told</w>
<w xml:id="w1643" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs" join="right">her</w>
<pc xml:id="w1644" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w1636 #w1634"/>
<link ana="ud-syn:nsubj" target="#w1636 #w1635"/>
<link ana="ud-syn:ccomp" target="#w1642 #w1636"/>
<link ana="ud-syn:nmod_poss" target="#w1638 #w1637"/>
<link ana="ud-syn:obj" target="#w1636 #w1638"/>
<link ana="ud-syn:punct" target="#w1636 #w1639"/>
<link ana="ud-syn:punct" target="#w1636 #w1640"/>
<link ana="ud-syn:nsubj" target="#w1642 #w1641"/>
<link ana="ud-syn:root" target="#fiction.11 #w1642"/>
<link ana="ud-syn:iobj" target="#w1642 #w1643"/>
<link ana="ud-syn:punct" target="#w1642 #w1644"/>
</linkGrp>
</s>
<s xml:id="fiction.12">
<pc xml:id="w1645" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w1646" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">It</w>
<w xml:id="w1647" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
<w xml:id="w1648" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1649" lemma="only" pos="ADJ" msd="Degree=Pos">only</w>
<w xml:id="w1650" lemma="thing" pos="NOUN" msd="Number=Sing">thing</w>
<w xml:id="w1651" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w1652" lemma="keep" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">kept</w>
<w xml:id="w1653" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs">us</w>
<w xml:id="w1654" lemma="off" pos="ADP">off</w>
<w xml:id="w1655" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1656" lemma="reef" pos="NOUN" msd="Number=Sing" join="right">reef</w>
<pc xml:id="w1657" lemma="." pos="PUNCT" join="right">.</pc>
<pc xml:id="w1658" lemma="&quot;" pos="PUNCT">"</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w1650 #w1645"/>
<link ana="ud-syn:nsubj" target="#w1650 #w1646"/>
<link ana="ud-syn:cop" target="#w1650 #w1647"/>
<link ana="ud-syn:det" target="#w1650 #w1648"/>
<link ana="ud-syn:amod" target="#w1650 #w1649"/>
<link ana="ud-syn:root" target="#fiction.12 #w1650"/>
<link ana="ud-syn:nsubj" target="#w1652 #w1651"/>
<link ana="ud-syn:acl_relcl" target="#w1650 #w1652"/>
<link ana="ud-syn:obj" target="#w1652 #w1653"/>
<link ana="ud-syn:case" target="#w1656 #w1654"/>
<link ana="ud-syn:det" target="#w1656 #w1655"/>
<link ana="ud-syn:obl" target="#w1652 #w1656"/>
<link ana="ud-syn:punct" target="#w1650 #w1657"/>
<link ana="ud-syn:punct" target="#w1650 #w1658"/>
</linkGrp>
</s>
<s xml:id="fiction.13">
<pc xml:id="w1659" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w1660" lemma="can" pos="AUX" msd="VerbForm=Fin">Can</w>
<w xml:id="w1661" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w1662" lemma="walk" pos="VERB" msd="VerbForm=Inf" join="right">walk</w>
<pc xml:id="w1663" lemma="?" pos="PUNCT" join="right">?</pc>
<pc xml:id="w1664" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w1665" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1666" lemma="ask" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">asked</w>
<pc xml:id="w1667" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w1662 #w1659"/>
<link ana="ud-syn:aux" target="#w1662 #w1660"/>
<link ana="ud-syn:nsubj" target="#w1662 #w1661"/>
<link ana="ud-syn:ccomp" target="#w1666 #w1662"/>
<link ana="ud-syn:punct" target="#w1662 #w1663"/>
<link ana="ud-syn:punct" target="#w1662 #w1664"/>
<link ana="ud-syn:nsubj" target="#w1666 #w1665"/>
<link ana="ud-syn:root" target="#fiction.13 #w1666"/>
<link ana="ud-syn:punct" target="#w1666 #w1667"/>
</linkGrp>
</s>
<s xml:id="fiction.14">
<pc xml:id="w1668" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w1669" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w1670" lemma="can" pos="AUX" msd="VerbForm=Fin" join="right">can</w>
<pc xml:id="w1671" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1672" lemma="but" pos="CCONJ">but</w>
<w xml:id="w1673" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1674" lemma="sheep" pos="NOUN" msd="Number=Sing">sheep</w>
<w xml:id="w1675" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">does</w>
<w xml:id="w1676" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
<w xml:id="w1677" lemma="like" pos="VERB" msd="VerbForm=Inf">like</w>
<w xml:id="w1678" lemma="stair" pos="NOUN" msd="Number=Plur" join="right">stairs</w>
<pc xml:id="w1679" lemma="." pos="PUNCT" join="right">.</pc>
<pc xml:id="w1680" lemma="&quot;" pos="PUNCT">"</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w1670 #w1668"/>
<link ana="ud-syn:nsubj" target="#w1670 #w1669"/>
<link ana="ud-syn:root" target="#fiction.14 #w1670"/>
<link ana="ud-syn:punct" target="#w1677 #w1671"/>
<link ana="ud-syn:cc" target="#w1677 #w1672"/>
<link ana="ud-syn:det" target="#w1674 #w1673"/>
<link ana="ud-syn:nsubj" target="#w1677 #w1674"/>
<link ana="ud-syn:aux" target="#w1677 #w1675"/>
<link ana="ud-syn:advmod" target="#w1677 #w1676"/>
<link ana="ud-syn:conj" target="#w1670 #w1677"/>
<link ana="ud-syn:obj" target="#w1677 #w1678"/>
<link ana="ud-syn:punct" target="#w1670 #w1679"/>
<link ana="ud-syn:punct" target="#w1670 #w1680"/>
</linkGrp>
</s>
<s xml:id="fiction.15">
<w xml:id="w1681" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w1682" lemma="try" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">tried</w>
<w xml:id="w1683" lemma="to" pos="PART">to</w>
<w xml:id="w1684" lemma="stand" pos="VERB" msd="VerbForm=Inf">stand</w>
<w xml:id="w1685" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1686" lemma="fall" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">fell</w>
<w xml:id="w1687" lemma="back" pos="ADV">back</w>
<w xml:id="w1688" lemma="against" pos="ADP">against</w>
<w xml:id="w1689" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1690" lemma="side" pos="NOUN" msd="Number=Sing" join="right">side</w>
<pc xml:id="w1691" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1682 #w1681"/>
<link ana="ud-syn:root" target="#fiction.15 #w1682"/>
<link ana="ud-syn:mark" target="#w1684 #w1683"/>
<link ana="ud-syn:xcomp" target="#w1682 #w1684"/>
<link ana="ud-syn:cc" target="#w1686 #w1685"/>
<link ana="ud-syn:conj" target="#w1682 #w1686"/>
<link ana="ud-syn:advmod" target="#w1686 #w1687"/>
<link ana="ud-syn:case" target="#w1690 #w1688"/>
<link ana="ud-syn:det" target="#w1690 #w1689"/>
<link ana="ud-syn:obl" target="#w1686 #w1690"/>
<link ana="ud-syn:punct" target="#w1682 #w1691"/>
</linkGrp>
</s>
<s xml:id="fiction.16">
<w xml:id="w1692" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w1693" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">did</w>
<w xml:id="w1694" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w1695" lemma="want" pos="VERB" msd="VerbForm=Inf">want</w>
<w xml:id="w1696" lemma="to" pos="PART">to</w>
<w xml:id="w1697" lemma="wound" pos="VERB" msd="VerbForm=Inf">wound</w>
<w xml:id="w1698" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w1699" lemma="pride" pos="NOUN" msd="Number=Sing" join="right">pride</w>
<pc xml:id="w1700" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1701" lemma="so" pos="ADV">so</w>
<w xml:id="w1702" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1703" lemma="ask" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">asked</w>
<w xml:id="w1704" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
<w xml:id="w1705" lemma="to" pos="PART">to</w>
<w xml:id="w1706" lemma="hold" pos="VERB" msd="VerbForm=Inf">hold</w>
<w xml:id="w1707" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1708" lemma="lamp" pos="NOUN" msd="Number=Sing">lamp</w>
<w xml:id="w1709" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1710" lemma="take" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">took</w>
<w xml:id="w1711" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w1712" lemma="arm" pos="NOUN" msd="Number=Sing" join="right">arm</w>
<pc xml:id="w1713" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1695 #w1692"/>
<link ana="ud-syn:aux" target="#w1695 #w1693"/>
<link ana="ud-syn:advmod" target="#w1695 #w1694"/>
<link ana="ud-syn:root" target="#fiction.16 #w1695"/>
<link ana="ud-syn:mark" target="#w1697 #w1696"/>
<link ana="ud-syn:xcomp" target="#w1695 #w1697"/>
<link ana="ud-syn:nmod_poss" target="#w1699 #w1698"/>
<link ana="ud-syn:obj" target="#w1697 #w1699"/>
<link ana="ud-syn:punct" target="#w1703 #w1700"/>
<link ana="ud-syn:advmod" target="#w1703 #w1701"/>
<link ana="ud-syn:nsubj" target="#w1703 #w1702"/>
<link ana="ud-syn:parataxis" target="#w1695 #w1703"/>
<link ana="ud-syn:iobj" target="#w1703 #w1704"/>
<link ana="ud-syn:mark" target="#w1706 #w1705"/>
<link ana="ud-syn:xcomp" target="#w1703 #w1706"/>
<link ana="ud-syn:det" target="#w1708 #w1707"/>
<link ana="ud-syn:obj" target="#w1706 #w1708"/>
<link ana="ud-syn:cc" target="#w1710 #w1709"/>
<link ana="ud-syn:conj" target="#w1703 #w1710"/>
<link ana="ud-syn:nmod_poss" target="#w1712 #w1711"/>
<link ana="ud-syn:obj" target="#w1710 #w1712"/>
<link ana="ud-syn:punct" target="#w1695 #w1713"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction.17">
<w xml:id="w1714" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w1715" lemma="make" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">made</w>
<w xml:id="w1716" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">their</w>
<w xml:id="w1717" lemma="way" pos="NOUN" msd="Number=Sing">way</w>
<w xml:id="w1718" lemma="back" pos="ADV">back</w>
<w xml:id="w1719" lemma="to" pos="ADP">to</w>
<w xml:id="w1720" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1721" lemma="house" pos="NOUN" msd="Number=Sing" join="right">house</w>
<pc xml:id="w1722" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1723" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1724" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1725" lemma="sheep" pos="NOUN" msd="Number=Sing">sheep</w>
<w xml:id="w1726" lemma="follow" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">followed</w>
<w xml:id="w1727" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
<w xml:id="w1728" lemma="like" pos="ADP">like</w>
<w xml:id="w1729" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1730" lemma="dog" pos="NOUN" msd="Number=Sing" join="right">dog</w>
<pc xml:id="w1731" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1715 #w1714"/>
<link ana="ud-syn:root" target="#fiction.17 #w1715"/>
<link ana="ud-syn:nmod_poss" target="#w1717 #w1716"/>
<link ana="ud-syn:obj" target="#w1715 #w1717"/>
<link ana="ud-syn:advmod" target="#w1715 #w1718"/>
<link ana="ud-syn:case" target="#w1721 #w1719"/>
<link ana="ud-syn:det" target="#w1721 #w1720"/>
<link ana="ud-syn:obl" target="#w1715 #w1721"/>
<link ana="ud-syn:punct" target="#w1726 #w1722"/>
<link ana="ud-syn:cc" target="#w1726 #w1723"/>
<link ana="ud-syn:det" target="#w1725 #w1724"/>
<link ana="ud-syn:nsubj" target="#w1726 #w1725"/>
<link ana="ud-syn:conj" target="#w1715 #w1726"/>
<link ana="ud-syn:obj" target="#w1726 #w1727"/>
<link ana="ud-syn:case" target="#w1730 #w1728"/>
<link ana="ud-syn:det" target="#w1730 #w1729"/>
<link ana="ud-syn:obl" target="#w1726 #w1730"/>
<link ana="ud-syn:punct" target="#w1715 #w1731"/>
</linkGrp>
</s>
<s xml:id="fiction.18">
<w xml:id="w1732" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w1733" lemma="wash" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">washed</w>
<w xml:id="w1734" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1735" lemma="wound" pos="NOUN" msd="Number=Sing">wound</w>
<w xml:id="w1736" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1737" lemma="wind" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">wound</w>
<w xml:id="w1738" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1739" lemma="clean" pos="ADJ" msd="Degree=Pos">clean</w>
<w xml:id="w1740" lemma="cloth" pos="NOUN" msd="Number=Sing">cloth</w>
<w xml:id="w1741" lemma="round" pos="ADP">round</w>
<w xml:id="w1742" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w1743" lemma="head" pos="NOUN" msd="Number=Sing" join="right">head</w>
<pc xml:id="w1744" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1733 #w1732"/>
<link ana="ud-syn:root" target="#fiction.18 #w1733"/>
<link ana="ud-syn:det" target="#w1735 #w1734"/>
<link ana="ud-syn:obj" target="#w1733 #w1735"/>
<link ana="ud-syn:cc" target="#w1737 #w1736"/>
<link ana="ud-syn:conj" target="#w1733 #w1737"/>
<link ana="ud-syn:det" target="#w1740 #w1738"/>
<link ana="ud-syn:amod" target="#w1740 #w1739"/>
<link ana="ud-syn:obj" target="#w1737 #w1740"/>
<link ana="ud-syn:case" target="#w1743 #w1741"/>
<link ana="ud-syn:nmod_poss" target="#w1743 #w1742"/>
<link ana="ud-syn:obl" target="#w1737 #w1743"/>
<link ana="ud-syn:punct" target="#w1733 #w1744"/>
</linkGrp>
</s>
<s xml:id="fiction.19">
<w xml:id="w1745" lemma="then" pos="ADV" msd="PronType=Dem">Then</w>
<w xml:id="w1746" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1747" lemma="read" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">read</w>
<w xml:id="w1748" lemma="to" pos="ADP">to</w>
<w xml:id="w1749" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
<w xml:id="w1750" lemma="until" pos="SCONJ">until</w>
<w xml:id="w1751" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w1752" lemma="fall" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">fell</w>
<w xml:id="w1753" lemma="asleep" pos="ADJ" msd="Degree=Pos" join="right">asleep</w>
<pc xml:id="w1754" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w1747 #w1745"/>
<link ana="ud-syn:nsubj" target="#w1747 #w1746"/>
<link ana="ud-syn:root" target="#fiction.19 #w1747"/>
<link ana="ud-syn:case" target="#w1749 #w1748"/>
<link ana="ud-syn:obl" target="#w1747 #w1749"/>
<link ana="ud-syn:mark" target="#w1752 #w1750"/>
<link ana="ud-syn:nsubj" target="#w1752 #w1751"/>
<link ana="ud-syn:advcl" target="#w1747 #w1752"/>
<link ana="ud-syn:xcomp" target="#w1752 #w1753"/>
<link ana="ud-syn:punct" target="#w1747 #w1754"/>
</linkGrp>
</s>
<s xml:id="fiction.20">
<w xml:id="w1755" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1756" lemma="tired" pos="ADJ" msd="Degree=Pos">tired</w>
<w xml:id="w1757" lemma="sheep" pos="NOUN" msd="Number=Sing">sheep</w>
<w xml:id="w1758" lemma="lie" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lay</w>
<w xml:id="w1759" lemma="down" pos="ADV">down</w>
<w xml:id="w1760" lemma="before" pos="ADP">before</w>
<w xml:id="w1761" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1762" lemma="fire" pos="NOUN" msd="Number=Sing">fire</w>
<w xml:id="w1763" lemma="as" pos="SCONJ" msd="ExtPos=SCONJ">as</w>
<w xml:id="w1764" lemma="if" pos="SCONJ">if</w>
<w xml:id="w1765" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w1766" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w1767" lemma="always" pos="ADV" msd="PronType=Tot">always</w>
<w xml:id="w1768" lemma="live" pos="VERB" msd="Tense=Past|VerbForm=Part">lived</w>
<w xml:id="w1769" lemma="there" pos="ADV" msd="PronType=Dem" join="right">there</w>
<pc xml:id="w1770" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1757 #w1755"/>
<link ana="ud-syn:amod" target="#w1757 #w1756"/>
<link ana="ud-syn:nsubj" target="#w1758 #w1757"/>
<link ana="ud-syn:root" target="#fiction.20 #w1758"/>
<link ana="ud-syn:advmod" target="#w1758 #w1759"/>
<link ana="ud-syn:case" target="#w1762 #w1760"/>
<link ana="ud-syn:det" target="#w1762 #w1761"/>
<link ana="ud-syn:obl" target="#w1758 #w1762"/>
<link ana="ud-syn:mark" target="#w1768 #w1763"/>
<link ana="ud-syn:fixed" target="#w1763 #w1764"/>
<link ana="ud-syn:nsubj" target="#w1768 #w1765"/>
<link ana="ud-syn:aux" target="#w1768 #w1766"/>
<link ana="ud-syn:advmod" target="#w1768 #w1767"/>
<link ana="ud-syn:advcl" target="#w1758 #w1768"/>
<link ana="ud-syn:advmod" target="#w1768 #w1769"/>
<link ana="ud-syn:punct" target="#w1758 #w1770"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction.21">
<w xml:id="w1771" lemma="when" pos="ADV" msd="PronType=Int">When</w>
<w xml:id="w1772" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1773" lemma="wake" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">woke</w>
<pc xml:id="w1774" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1775" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w1776" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w1777" lemma="already" pos="ADV">already</w>
<w xml:id="w1778" lemma="leave" pos="VERB" msd="Tense=Past|VerbForm=Part" join="right">left</w>
<pc xml:id="w1779" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w1773 #w1771"/>
<link ana="ud-syn:nsubj" target="#w1773 #w1772"/>
<link ana="ud-syn:advcl" target="#w1778 #w1773"/>
<link ana="ud-syn:punct" target="#w1773 #w1774"/>
<link ana="ud-syn:nsubj" target="#w1778 #w1775"/>
<link ana="ud-syn:aux" target="#w1778 #w1776"/>
<link ana="ud-syn:advmod" target="#w1778 #w1777"/>
<link ana="ud-syn:root" target="#fiction.21 #w1778"/>
<link ana="ud-syn:punct" target="#w1778 #w1779"/>
</linkGrp>
</s>
<s xml:id="fiction.22">
<w xml:id="w1780" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">His</w>
<w xml:id="w1781" lemma="saw" pos="NOUN" msd="Number=Sing">saw</w>
<w xml:id="w1782" lemma="lie" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lay</w>
<w xml:id="w1783" lemma="on" pos="ADP">on</w>
<w xml:id="w1784" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1785" lemma="table" pos="NOUN" msd="Number=Sing" join="right">table</w>
<pc xml:id="w1786" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1787" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1788" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1789" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">saw</w>
<w xml:id="w1790" lemma="that" pos="SCONJ">that</w>
<w xml:id="w1791" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w1792" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w1793" lemma="make" pos="VERB" msd="Tense=Past|VerbForm=Part">made</w>
<w xml:id="w1794" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1795" lemma="new" pos="ADJ" msd="Degree=Pos">new</w>
<w xml:id="w1796" lemma="rail" pos="NOUN" msd="Number=Sing">rail</w>
<w xml:id="w1797" lemma="for" pos="ADP">for</w>
<w xml:id="w1798" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1799" lemma="stair" pos="NOUN" msd="Number=Plur" join="right">stairs</w>
<pc xml:id="w1800" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w1781 #w1780"/>
<link ana="ud-syn:nsubj" target="#w1782 #w1781"/>
<link ana="ud-syn:root" target="#fiction.22 #w1782"/>
<link ana="ud-syn:case" target="#w1785 #w1783"/>
<link ana="ud-syn:det" target="#w1785 #w1784"/>
<link ana="ud-syn:obl" target="#w1782 #w1785"/>
<link ana="ud-syn:punct" target="#w1789 #w1786"/>
<link ana="ud-syn:cc" target="#w1789 #w1787"/>
<link ana="ud-syn:nsubj" target="#w1789 #w1788"/>
<link ana="ud-syn:conj" target="#w1782 #w1789"/>
<link ana="ud-syn:mark" target="#w1793 #w1790"/>
<link ana="ud-syn:nsubj" target="#w1793 #w1791"/>
<link ana="ud-syn:aux" target="#w1793 #w1792"/>
<link ana="ud-syn:ccomp" target="#w1789 #w1793"/>
<link ana="ud-syn:det" target="#w1796 #w1794"/>
<link ana="ud-syn:amod" target="#w1796 #w1795"/>
<link ana="ud-syn:obj" target="#w1793 #w1796"/>
<link ana="ud-syn:case" target="#w1799 #w1797"/>
<link ana="ud-syn:det" target="#w1799 #w1798"/>
<link ana="ud-syn:obl" target="#w1793 #w1799"/>
<link ana="ud-syn:punct" target="#w1782 #w1800"/>
</linkGrp>
</s>
<s xml:id="fiction.23">
<w xml:id="w1801" lemma="beside" pos="ADP">Beside</w>
<w xml:id="w1802" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w1803" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w1804" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w1805" lemma="put" pos="VERB" msd="Tense=Past|VerbForm=Part">put</w>
<w xml:id="w1806" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1807" lemma="wild" pos="ADJ" msd="Degree=Pos">wild</w>
<w xml:id="w1808" lemma="rose" pos="NOUN" msd="Number=Sing">rose</w>
<w xml:id="w1809" lemma="with" pos="ADP">with</w>
<w xml:id="w1810" lemma="three" pos="NUM" msd="NumForm=Word|NumType=Card">three</w>
<w xml:id="w1811" lemma="dark" pos="ADJ" msd="Degree=Pos">dark</w>
<w xml:id="w1812" lemma="leaf" pos="NOUN" msd="Number=Plur" join="right">leaves</w>
<pc xml:id="w1813" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:case" target="#w1802 #w1801"/>
<link ana="ud-syn:obl" target="#w1805 #w1802"/>
<link ana="ud-syn:nsubj" target="#w1805 #w1803"/>
<link ana="ud-syn:aux" target="#w1805 #w1804"/>
<link ana="ud-syn:root" target="#fiction.23 #w1805"/>
<link ana="ud-syn:det" target="#w1808 #w1806"/>
<link ana="ud-syn:amod" target="#w1808 #w1807"/>
<link ana="ud-syn:obj" target="#w1805 #w1808"/>
<link ana="ud-syn:case" target="#w1812 #w1809"/>
<link ana="ud-syn:nummod" target="#w1812 #w1810"/>
<link ana="ud-syn:amod" target="#w1812 #w1811"/>
<link ana="ud-syn:nmod" target="#w1808 #w1812"/>
<link ana="ud-syn:punct" target="#w1805 #w1813"/>
</linkGrp>
</s>
<s xml:id="fiction.24">
<w xml:id="w1814" lemma="outside" pos="ADV" join="right">Outside</w>
<pc xml:id="w1815" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1816" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1817" lemma="sheep" pos="NOUN" msd="Number=Sing">sheep</w>
<w xml:id="w1818" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w1819" lemma="calmly" pos="ADV">calmly</w>
<w xml:id="w1820" lemma="eat" pos="VERB" msd="Tense=Pres|VerbForm=Part">eating</w>
<w xml:id="w1821" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
<w xml:id="w1822" lemma="father" pos="NOUN" msd="Number=Sing" join="right">father</w>
<w xml:id="w1823" lemma="'s" pos="PART">'s</w>
<w xml:id="w1824" lemma="bean" pos="NOUN" msd="Number=Plur" join="right">beans</w>
<pc xml:id="w1825" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w1820 #w1814"/>
<link ana="ud-syn:punct" target="#w1814 #w1815"/>
<link ana="ud-syn:det" target="#w1817 #w1816"/>
<link ana="ud-syn:nsubj" target="#w1820 #w1817"/>
<link ana="ud-syn:aux" target="#w1820 #w1818"/>
<link ana="ud-syn:advmod" target="#w1820 #w1819"/>
<link ana="ud-syn:root" target="#fiction.24 #w1820"/>
<link ana="ud-syn:nmod_poss" target="#w1822 #w1821"/>
<link ana="ud-syn:nmod_poss" target="#w1824 #w1822"/>
<link ana="ud-syn:case" target="#w1822 #w1823"/>
<link ana="ud-syn:obj" target="#w1820 #w1824"/>
<link ana="ud-syn:punct" target="#w1820 #w1825"/>
</linkGrp>
</s>
<s xml:id="fiction.25">
<w xml:id="w1826" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w1827" lemma="never" pos="ADV" msd="PronType=Neg">never</w>
<w xml:id="w1828" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">saw</w>
<w xml:id="w1829" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1830" lemma="man" pos="NOUN" msd="Number=Sing">man</w>
<w xml:id="w1831" lemma="again" pos="ADV" join="right">again</w>
<pc xml:id="w1832" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1833" lemma="but" pos="CCONJ">but</w>
<w xml:id="w1834" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w1835" lemma="spring" pos="NOUN" msd="Number=Sing">spring</w>
<w xml:id="w1836" lemma="after" pos="ADP">after</w>
<w xml:id="w1837" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem">that</w>
<w xml:id="w1838" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1839" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">found</w>
<w xml:id="w1840" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1841" lemma="rose" pos="NOUN" msd="Number=Sing">rose</w>
<w xml:id="w1842" lemma="on" pos="ADP">on</w>
<w xml:id="w1843" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1844" lemma="step" pos="NOUN" msd="Number=Sing" join="right">step</w>
<pc xml:id="w1845" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1828 #w1826"/>
<link ana="ud-syn:advmod" target="#w1828 #w1827"/>
<link ana="ud-syn:root" target="#fiction.25 #w1828"/>
<link ana="ud-syn:det" target="#w1830 #w1829"/>
<link ana="ud-syn:obj" target="#w1828 #w1830"/>
<link ana="ud-syn:advmod" target="#w1828 #w1831"/>
<link ana="ud-syn:punct" target="#w1839 #w1832"/>
<link ana="ud-syn:cc" target="#w1839 #w1833"/>
<link ana="ud-syn:det" target="#w1835 #w1834"/>
<link ana="ud-syn:obl_unmarked" target="#w1839 #w1835"/>
<link ana="ud-syn:case" target="#w1837 #w1836"/>
<link ana="ud-syn:nmod" target="#w1835 #w1837"/>
<link ana="ud-syn:nsubj" target="#w1839 #w1838"/>
<link ana="ud-syn:conj" target="#w1828 #w1839"/>
<link ana="ud-syn:det" target="#w1841 #w1840"/>
<link ana="ud-syn:obj" target="#w1839 #w1841"/>
<link ana="ud-syn:case" target="#w1844 #w1842"/>
<link ana="ud-syn:det" target="#w1844 #w1843"/>
<link ana="ud-syn:obl" target="#w1839 #w1844"/>
<link ana="ud-syn:punct" target="#w1828 #w1845"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="fiction2">
<teiHeader>
<fileDesc><titleStmt><title>The piano on the stairs</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">fiction</term><term type="year">1996</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="fiction2.1">
<w xml:id="w1846" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1847" lemma="piano" pos="NOUN" msd="Number=Sing">piano</w>
<w xml:id="w1848" lemma="arrive" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">arrived</w>
<w xml:id="w1849" lemma="on" pos="ADP">on</w>
<w xml:id="w1850" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1851" lemma="wet" pos="ADJ" msd="Degree=Pos">wet</w>
<w xml:id="w1852" lemma="morning" pos="NOUN" msd="Number=Sing" join="right">morning</w>
<pc xml:id="w1853" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1854" lemma="while" pos="SCONJ">while</w>
<w xml:id="w1855" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w1856" lemma="mother" pos="NOUN" msd="Number=Sing">mother</w>
<w xml:id="w1857" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w1858" lemma="at" pos="ADP">at</w>
<w xml:id="w1859" lemma="work" pos="NOUN" msd="Number=Sing" join="right">work</w>
<pc xml:id="w1860" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1847 #w1846"/>
<link ana="ud-syn:nsubj" target="#w1848 #w1847"/>
<link ana="ud-syn:root" target="#fiction2.1 #w1848"/>
<link ana="ud-syn:case" target="#w1852 #w1849"/>
<link ana="ud-syn:det" target="#w1852 #w1850"/>
<link ana="ud-syn:amod" target="#w1852 #w1851"/>
<link ana="ud-syn:obl" target="#w1848 #w1852"/>
<link ana="ud-syn:punct" target="#w1859 #w1853"/>
<link ana="ud-syn:mark" target="#w1859 #w1854"/>
<link ana="ud-syn:nmod_poss" target="#w1856 #w1855"/>
<link ana="ud-syn:nsubj" target="#w1859 #w1856"/>
<link ana="ud-syn:cop" target="#w1859 #w1857"/>
<link ana="ud-syn:case" target="#w1859 #w1858"/>
<link ana="ud-syn:advcl" target="#w1848 #w1859"/>
<link ana="ud-syn:punct" target="#w1848 #w1860"/>
</linkGrp>
</s>
<s xml:id="fiction2.2">
<w xml:id="w1861" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">Two</w>
<w xml:id="w1862" lemma="man" pos="NOUN" msd="Number=Plur">men</w>
<w xml:id="w1863" lemma="carry" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">carried</w>
<w xml:id="w1864" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w1865" lemma="up" pos="ADP">up</w>
<w xml:id="w1866" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1867" lemma="first" pos="ADJ" msd="Degree=Pos|NumForm=Word|NumType=Ord">first</w>
<w xml:id="w1868" lemma="flight" pos="NOUN" msd="Number=Sing">flight</w>
<w xml:id="w1869" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1870" lemma="stop" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">stopped</w>
<w xml:id="w1871" lemma="at" pos="ADP">at</w>
<w xml:id="w1872" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1873" lemma="turn" pos="NOUN" msd="Number=Sing">turn</w>
<w xml:id="w1874" lemma="of" pos="ADP">of</w>
<w xml:id="w1875" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1876" lemma="stair" pos="NOUN" msd="Number=Plur" join="right">stairs</w>
<pc xml:id="w1877" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nummod" target="#w1862 #w1861"/>
<link ana="ud-syn:nsubj" target="#w1863 #w1862"/>
<link ana="ud-syn:root" target="#fiction2.2 #w1863"/>
<link ana="ud-syn:obj" target="#w1863 #w1864"/>
<link ana="ud-syn:case" target="#w1868 #w1865"/>
<link ana="ud-syn:det" target="#w1868 #w1866"/>
<link ana="ud-syn:amod" target="#w1868 #w1867"/>
<link ana="ud-syn:obl" target="#w1863 #w1868"/>
<link ana="ud-syn:cc" target="#w1870 #w1869"/>
<link ana="ud-syn:conj" target="#w1863 #w1870"/>
<link ana="ud-syn:case" target="#w1873 #w1871"/>
<link ana="ud-syn:det" target="#w1873 #w1872"/>
<link ana="ud-syn:obl" target="#w1870 #w1873"/>
<link ana="ud-syn:case" target="#w1876 #w1874"/>
<link ana="ud-syn:det" target="#w1876 #w1875"/>
<link ana="ud-syn:nmod" target="#w1873 #w1876"/>
<link ana="ud-syn:punct" target="#w1863 #w1877"/>
</linkGrp>
</s>
<s xml:id="fiction2.3">
<pc xml:id="w1878" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w1879" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">It</w>
<w xml:id="w1880" lemma="will" pos="AUX" msd="VerbForm=Fin" join="right">wo</w>
<w xml:id="w1881" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
<w xml:id="w1882" lemma="go" pos="VERB" msd="VerbForm=Inf">go</w>
<w xml:id="w1883" lemma="round" pos="ADV" join="right">round</w>
<pc xml:id="w1884" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w1885" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w1886" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w1887" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1888" lemma="old" pos="ADJ" msd="Degree=Cmp">older</w>
<w xml:id="w1889" lemma="one" pos="NOUN" msd="Number=Sing" join="right">one</w>
<pc xml:id="w1890" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w1882 #w1878"/>
<link ana="ud-syn:nsubj" target="#w1882 #w1879"/>
<link ana="ud-syn:aux" target="#w1882 #w1880"/>
<link ana="ud-syn:advmod" target="#w1882 #w1881"/>
<link ana="ud-syn:ccomp" target="#w1886 #w1882"/>
<link ana="ud-syn:advmod" target="#w1882 #w1883"/>
<link ana="ud-syn:punct" target="#w1882 #w1884"/>
<link ana="ud-syn:punct" target="#w1882 #w1885"/>
<link ana="ud-syn:root" target="#fiction2.3 #w1886"/>
<link ana="ud-syn:det" target="#w1889 #w1887"/>
<link ana="ud-syn:amod" target="#w1889 #w1888"/>
<link ana="ud-syn:nsubj" target="#w1886 #w1889"/>
<link ana="ud-syn:punct" target="#w1886 #w1890"/>
</linkGrp>
</s>
<s xml:id="fiction2.4">
<w xml:id="w1891" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w1892" lemma="push" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">pushed</w>
<w xml:id="w1893" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1894" lemma="pull" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">pulled</w>
<w xml:id="w1895" lemma="for" pos="ADP">for</w>
<w xml:id="w1896" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w1897" lemma="hour" pos="NOUN" msd="Number=Sing" join="right">hour</w>
<pc xml:id="w1898" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1899" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1900" lemma="then" pos="ADV" msd="PronType=Dem">then</w>
<w xml:id="w1901" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w1902" lemma="find" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">found</w>
<w xml:id="w1903" lemma="that" pos="SCONJ">that</w>
<w xml:id="w1904" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w1905" lemma="would" pos="AUX" msd="VerbForm=Fin">would</w>
<w xml:id="w1906" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w1907" lemma="go" pos="VERB" msd="VerbForm=Inf">go</w>
<w xml:id="w1908" lemma="back" pos="ADV">back</w>
<w xml:id="w1909" lemma="either" pos="ADV" msd="PronType=Ind" join="right">either</w>
<pc xml:id="w1910" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1892 #w1891"/>
<link ana="ud-syn:root" target="#fiction2.4 #w1892"/>
<link ana="ud-syn:cc" target="#w1894 #w1893"/>
<link ana="ud-syn:conj" target="#w1892 #w1894"/>
<link ana="ud-syn:case" target="#w1897 #w1895"/>
<link ana="ud-syn:det" target="#w1897 #w1896"/>
<link ana="ud-syn:obl" target="#w1892 #w1897"/>
<link ana="ud-syn:punct" target="#w1902 #w1898"/>
<link ana="ud-syn:cc" target="#w1902 #w1899"/>
<link ana="ud-syn:advmod" target="#w1902 #w1900"/>
<link ana="ud-syn:nsubj" target="#w1902 #w1901"/>
<link ana="ud-syn:conj" target="#w1892 #w1902"/>
<link ana="ud-syn:mark" target="#w1907 #w1903"/>
<link ana="ud-syn:nsubj" target="#w1907 #w1904"/>
<link ana="ud-syn:aux" target="#w1907 #w1905"/>
<link ana="ud-syn:advmod" target="#w1907 #w1906"/>
<link ana="ud-syn:ccomp" target="#w1902 #w1907"/>
<link ana="ud-syn:advmod" target="#w1907 #w1908"/>
<link ana="ud-syn:advmod" target="#w1907 #w1909"/>
<link ana="ud-syn:punct" target="#w1892 #w1910"/>
</linkGrp>
</s>
<s xml:id="fiction2.5">
<w xml:id="w1911" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w1912" lemma="drink" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">drank</w>
<w xml:id="w1913" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">their</w>
<w xml:id="w1914" lemma="tea" pos="NOUN" msd="Number=Sing" join="right">tea</w>
<pc xml:id="w1915" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1916" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">left</w>
<w xml:id="w1917" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1918" lemma="bill" pos="NOUN" msd="Number=Sing">bill</w>
<w xml:id="w1919" lemma="on" pos="ADP">on</w>
<w xml:id="w1920" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1921" lemma="lid" pos="NOUN" msd="Number=Sing">lid</w>
<w xml:id="w1922" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1923" lemma="drive" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">drove</w>
<w xml:id="w1924" lemma="away" pos="ADV" join="right">away</w>
<pc xml:id="w1925" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1912 #w1911"/>
<link ana="ud-syn:root" target="#fiction2.5 #w1912"/>
<link ana="ud-syn:nmod_poss" target="#w1914 #w1913"/>
<link ana="ud-syn:obj" target="#w1912 #w1914"/>
<link ana="ud-syn:punct" target="#w1916 #w1915"/>
<link ana="ud-syn:conj" target="#w1912 #w1916"/>
<link ana="ud-syn:det" target="#w1918 #w1917"/>
<link ana="ud-syn:obj" target="#w1916 #w1918"/>
<link ana="ud-syn:case" target="#w1921 #w1919"/>
<link ana="ud-syn:det" target="#w1921 #w1920"/>
<link ana="ud-syn:obl" target="#w1916 #w1921"/>
<link ana="ud-syn:cc" target="#w1923 #w1922"/>
<link ana="ud-syn:conj" target="#w1912 #w1923"/>
<link ana="ud-syn:advmod" target="#w1923 #w1924"/>
<link ana="ud-syn:punct" target="#w1912 #w1925"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction2.6">
<w xml:id="w1926" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">My</w>
<w xml:id="w1927" lemma="mother" pos="NOUN" msd="Number=Sing">mother</w>
<w xml:id="w1928" lemma="look" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">looked</w>
<w xml:id="w1929" lemma="at" pos="ADP">at</w>
<w xml:id="w1930" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w1931" lemma="for" pos="ADP">for</w>
<w xml:id="w1932" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w1933" lemma="long" pos="ADJ" msd="Degree=Pos">long</w>
<w xml:id="w1934" lemma="time" pos="NOUN" msd="Number=Sing">time</w>
<w xml:id="w1935" lemma="without" pos="SCONJ">without</w>
<w xml:id="w1936" lemma="take" pos="VERB" msd="Tense=Pres|VerbForm=Part">taking</w>
<w xml:id="w1937" lemma="off" pos="ADP">off</w>
<w xml:id="w1938" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
<w xml:id="w1939" lemma="hat" pos="NOUN" msd="Number=Sing" join="right">hat</w>
<pc xml:id="w1940" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w1927 #w1926"/>
<link ana="ud-syn:nsubj" target="#w1928 #w1927"/>
<link ana="ud-syn:root" target="#fiction2.6 #w1928"/>
<link ana="ud-syn:case" target="#w1930 #w1929"/>
<link ana="ud-syn:obl" target="#w1928 #w1930"/>
<link ana="ud-syn:case" target="#w1934 #w1931"/>
<link ana="ud-syn:det" target="#w1934 #w1932"/>
<link ana="ud-syn:amod" target="#w1934 #w1933"/>
<link ana="ud-syn:obl" target="#w1928 #w1934"/>
<link ana="ud-syn:mark" target="#w1936 #w1935"/>
<link ana="ud-syn:advcl" target="#w1928 #w1936"/>
<link ana="ud-syn:compound_prt" target="#w1936 #w1937"/>
<link ana="ud-syn:nmod_poss" target="#w1939 #w1938"/>
<link ana="ud-syn:obj" target="#w1936 #w1939"/>
<link ana="ud-syn:punct" target="#w1928 #w1940"/>
</linkGrp>
</s>
<s xml:id="fiction2.7">
<w xml:id="w1941" lemma="then" pos="ADV" msd="PronType=Dem">Then</w>
<w xml:id="w1942" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w1943" lemma="climb" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">climbed</w>
<w xml:id="w1944" lemma="over" pos="ADP">over</w>
<w xml:id="w1945" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w1946" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1947" lemma="start" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">started</w>
<w xml:id="w1948" lemma="to" pos="PART">to</w>
<w xml:id="w1949" lemma="cook" pos="VERB" msd="VerbForm=Inf">cook</w>
<w xml:id="w1950" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1951" lemma="dinner" pos="NOUN" msd="Number=Sing" join="right">dinner</w>
<pc xml:id="w1952" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w1943 #w1941"/>
<link ana="ud-syn:nsubj" target="#w1943 #w1942"/>
<link ana="ud-syn:root" target="#fiction2.7 #w1943"/>
<link ana="ud-syn:case" target="#w1945 #w1944"/>
<link ana="ud-syn:obl" target="#w1943 #w1945"/>
<link ana="ud-syn:cc" target="#w1947 #w1946"/>
<link ana="ud-syn:conj" target="#w1943 #w1947"/>
<link ana="ud-syn:mark" target="#w1949 #w1948"/>
<link ana="ud-syn:xcomp" target="#w1947 #w1949"/>
<link ana="ud-syn:det" target="#w1951 #w1950"/>
<link ana="ud-syn:obj" target="#w1949 #w1951"/>
<link ana="ud-syn:punct" target="#w1943 #w1952"/>
</linkGrp>
</s>
<s xml:id="fiction2.8">
<w xml:id="w1953" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w1954" lemma="live" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">lived</w>
<w xml:id="w1955" lemma="on" pos="ADP">on</w>
<w xml:id="w1956" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1957" lemma="top" pos="ADJ" msd="Degree=Pos">top</w>
<w xml:id="w1958" lemma="floor" pos="NOUN" msd="Number=Sing" join="right">floor</w>
<pc xml:id="w1959" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1960" lemma="so" pos="ADV">so</w>
<w xml:id="w1961" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w1962" lemma="soon" pos="ADV" msd="Degree=Pos">soon</w>
<w xml:id="w1963" lemma="learn" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">learned</w>
<w xml:id="w1964" lemma="to" pos="PART">to</w>
<w xml:id="w1965" lemma="do" pos="VERB" msd="VerbForm=Inf">do</w>
<w xml:id="w1966" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1967" lemma="same" pos="ADJ" msd="Degree=Pos" join="right">same</w>
<pc xml:id="w1968" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w1954 #w1953"/>
<link ana="ud-syn:root" target="#fiction2.8 #w1954"/>
<link ana="ud-syn:case" target="#w1958 #w1955"/>
<link ana="ud-syn:det" target="#w1958 #w1956"/>
<link ana="ud-syn:amod" target="#w1958 #w1957"/>
<link ana="ud-syn:obl" target="#w1954 #w1958"/>
<link ana="ud-syn:punct" target="#w1963 #w1959"/>
<link ana="ud-syn:advmod" target="#w1963 #w1960"/>
<link ana="ud-syn:nsubj" target="#w1963 #w1961"/>
<link ana="ud-syn:advmod" target="#w1963 #w1962"/>
<link ana="ud-syn:conj" target="#w1954 #w1963"/>
<link ana="ud-syn:mark" target="#w1965 #w1964"/>
<link ana="ud-syn:xcomp" target="#w1963 #w1965"/>
<link ana="ud-syn:det" target="#w1967 #w1966"/>
<link ana="ud-syn:obj" target="#w1965 #w1967"/>
<link ana="ud-syn:punct" target="#w1954 #w1968"/>
</linkGrp>
</s>
<s xml:id="fiction2.9">
<w xml:id="w1969" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1970" lemma="postman" pos="NOUN" msd="Number=Sing">postman</w>
<w xml:id="w1971" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">left</w>
<w xml:id="w1972" lemma="our" pos="PRON" msd="Case=Gen|Number=Plur|Person=1|Poss=Yes|PronType=Prs">our</w>
<w xml:id="w1973" lemma="letter" pos="NOUN" msd="Number=Plur">letters</w>
<w xml:id="w1974" lemma="on" pos="ADP">on</w>
<w xml:id="w1975" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1976" lemma="key" pos="NOUN" msd="Number=Plur" join="right">keys</w>
<pc xml:id="w1977" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1970 #w1969"/>
<link ana="ud-syn:nsubj" target="#w1971 #w1970"/>
<link ana="ud-syn:root" target="#fiction2.9 #w1971"/>
<link ana="ud-syn:nmod_poss" target="#w1973 #w1972"/>
<link ana="ud-syn:obj" target="#w1971 #w1973"/>
<link ana="ud-syn:case" target="#w1976 #w1974"/>
<link ana="ud-syn:det" target="#w1976 #w1975"/>
<link ana="ud-syn:obl" target="#w1971 #w1976"/>
<link ana="ud-syn:punct" target="#w1971 #w1977"/>
</linkGrp>
</s>
<s xml:id="fiction2.10">
<w xml:id="w1978" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1979" lemma="cat" pos="NOUN" msd="Number=Sing">cat</w>
<w xml:id="w1980" lemma="sleep" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">slept</w>
<w xml:id="w1981" lemma="inside" pos="ADV" join="right">inside</w>
<pc xml:id="w1982" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1983" lemma="among" pos="ADP">among</w>
<w xml:id="w1984" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w1985" lemma="string" pos="NOUN" msd="Number=Plur" join="right">strings</w>
<pc xml:id="w1986" lemma="," pos="PUNCT">,</pc>
<w xml:id="w1987" lemma="and" pos="CCONJ">and</w>
<w xml:id="w1988" lemma="at" pos="ADP">at</w>
<w xml:id="w1989" lemma="night" pos="NOUN" msd="Number=Sing">night</w>
<w xml:id="w1990" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w1991" lemma="hear" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">heard</w>
<w xml:id="w1992" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w1993" lemma="turn" pos="VERB" msd="VerbForm=Inf">turn</w>
<w xml:id="w1994" lemma="over" pos="ADP" join="right">over</w>
<pc xml:id="w1995" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1979 #w1978"/>
<link ana="ud-syn:nsubj" target="#w1980 #w1979"/>
<link ana="ud-syn:root" target="#fiction2.10 #w1980"/>
<link ana="ud-syn:advmod" target="#w1980 #w1981"/>
<link ana="ud-syn:punct" target="#w1985 #w1982"/>
<link ana="ud-syn:case" target="#w1985 #w1983"/>
<link ana="ud-syn:det" target="#w1985 #w1984"/>
<link ana="ud-syn:obl" target="#w1980 #w1985"/>
<link ana="ud-syn:punct" target="#w1991 #w1986"/>
<link ana="ud-syn:cc" target="#w1991 #w1987"/>
<link ana="ud-syn:case" target="#w1989 #w1988"/>
<link ana="ud-syn:obl" target="#w1991 #w1989"/>
<link ana="ud-syn:nsubj" target="#w1991 #w1990"/>
<link ana="ud-syn:conj" target="#w1980 #w1991"/>
<link ana="ud-syn:obj" target="#w1991 #w1992"/>
<link ana="ud-syn:xcomp" target="#w1991 #w1993"/>
<link ana="ud-syn:compound_prt" target="#w1993 #w1994"/>
<link ana="ud-syn:punct" target="#w1980 #w1995"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction2.11">
<w xml:id="w1996" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w1997" lemma="man" pos="NOUN" msd="Number=Sing">man</w>
<w xml:id="w1998" lemma="who" pos="PRON" msd="PronType=Rel">who</w>
<w xml:id="w1999" lemma="live" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lived</w>
<w xml:id="w2000" lemma="below" pos="ADP">below</w>
<w xml:id="w2001" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs">us</w>
<w xml:id="w2002" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2003" lemma="never" pos="ADV" msd="PronType=Neg">never</w>
<w xml:id="w2004" lemma="speak" pos="VERB" msd="Tense=Past|VerbForm=Part">spoken</w>
<w xml:id="w2005" lemma="to" pos="ADP">to</w>
<w xml:id="w2006" lemma="anyone" pos="PRON" msd="Number=Sing|PronType=Ind" join="right">anyone</w>
<pc xml:id="w2007" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w1997 #w1996"/>
<link ana="ud-syn:nsubj" target="#w2004 #w1997"/>
<link ana="ud-syn:nsubj" target="#w1999 #w1998"/>
<link ana="ud-syn:acl_relcl" target="#w1997 #w1999"/>
<link ana="ud-syn:case" target="#w2001 #w2000"/>
<link ana="ud-syn:obl" target="#w1999 #w2001"/>
<link ana="ud-syn:aux" target="#w2004 #w2002"/>
<link ana="ud-syn:advmod" target="#w2004 #w2003"/>
<link ana="ud-syn:root" target="#fiction2.11 #w2004"/>
<link ana="ud-syn:case" target="#w2006 #w2005"/>
<link ana="ud-syn:obl" target="#w2004 #w2006"/>
<link ana="ud-syn:punct" target="#w2004 #w2007"/>
</linkGrp>
</s>
<s xml:id="fiction2.12">
<w xml:id="w2008" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2009" lemma="wear" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">wore</w>
<w xml:id="w2010" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2011" lemma="black" pos="ADJ" msd="Degree=Pos">black</w>
<w xml:id="w2012" lemma="coat" pos="NOUN" msd="Number=Sing">coat</w>
<w xml:id="w2013" lemma="in" pos="ADP">in</w>
<w xml:id="w2014" lemma="all" pos="DET" msd="PronType=Tot">all</w>
<w xml:id="w2015" lemma="weather" pos="NOUN" msd="Number=Plur">weathers</w>
<w xml:id="w2016" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2017" lemma="walk" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">walked</w>
<w xml:id="w2018" lemma="with" pos="ADP">with</w>
<w xml:id="w2019" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2020" lemma="stick" pos="NOUN" msd="Number=Sing" join="right">stick</w>
<pc xml:id="w2021" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2009 #w2008"/>
<link ana="ud-syn:root" target="#fiction2.12 #w2009"/>
<link ana="ud-syn:det" target="#w2012 #w2010"/>
<link ana="ud-syn:amod" target="#w2012 #w2011"/>
<link ana="ud-syn:obj" target="#w2009 #w2012"/>
<link ana="ud-syn:case" target="#w2015 #w2013"/>
<link ana="ud-syn:det" target="#w2015 #w2014"/>
<link ana="ud-syn:obl" target="#w2009 #w2015"/>
<link ana="ud-syn:cc" target="#w2017 #w2016"/>
<link ana="ud-syn:conj" target="#w2009 #w2017"/>
<link ana="ud-syn:case" target="#w2020 #w2018"/>
<link ana="ud-syn:det" target="#w2020 #w2019"/>
<link ana="ud-syn:obl" target="#w2017 #w2020"/>
<link ana="ud-syn:punct" target="#w2009 #w2021"/>
</linkGrp>
</s>
<s xml:id="fiction2.13">
<w xml:id="w2022" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w2023" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">were</w>
<w xml:id="w2024" lemma="sure" pos="ADJ" msd="Degree=Pos">sure</w>
<w xml:id="w2025" lemma="that" pos="SCONJ">that</w>
<w xml:id="w2026" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2027" lemma="would" pos="AUX" msd="VerbForm=Fin">would</w>
<w xml:id="w2028" lemma="complain" pos="VERB" msd="VerbForm=Inf" join="right">complain</w>
<pc xml:id="w2029" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2024 #w2022"/>
<link ana="ud-syn:cop" target="#w2024 #w2023"/>
<link ana="ud-syn:root" target="#fiction2.13 #w2024"/>
<link ana="ud-syn:mark" target="#w2028 #w2025"/>
<link ana="ud-syn:nsubj" target="#w2028 #w2026"/>
<link ana="ud-syn:aux" target="#w2028 #w2027"/>
<link ana="ud-syn:ccomp" target="#w2024 #w2028"/>
<link ana="ud-syn:punct" target="#w2024 #w2029"/>
</linkGrp>
</s>
<s xml:id="fiction2.14">
<w xml:id="w2030" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">One</w>
<w xml:id="w2031" lemma="evening" pos="NOUN" msd="Number=Sing">evening</w>
<w xml:id="w2032" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w2033" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">saw</w>
<w xml:id="w2034" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
<w xml:id="w2035" lemma="stand" pos="VERB" msd="Tense=Pres|VerbForm=Part">standing</w>
<w xml:id="w2036" lemma="on" pos="ADP">on</w>
<w xml:id="w2037" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2038" lemma="fourth" pos="ADJ" msd="Degree=Pos|NumForm=Word|NumType=Ord">fourth</w>
<w xml:id="w2039" lemma="step" pos="NOUN" msd="Number=Sing" join="right">step</w>
<pc xml:id="w2040" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2041" lemma="with" pos="ADP">with</w>
<w xml:id="w2042" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2043" lemma="hand" pos="NOUN" msd="Number=Plur">hands</w>
<w xml:id="w2044" lemma="behind" pos="ADP">behind</w>
<w xml:id="w2045" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2046" lemma="back" pos="NOUN" msd="Number=Sing" join="right">back</w>
<pc xml:id="w2047" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nummod" target="#w2031 #w2030"/>
<link ana="ud-syn:obl_unmarked" target="#w2033 #w2031"/>
<link ana="ud-syn:nsubj" target="#w2033 #w2032"/>
<link ana="ud-syn:root" target="#fiction2.14 #w2033"/>
<link ana="ud-syn:obj" target="#w2033 #w2034"/>
<link ana="ud-syn:xcomp" target="#w2033 #w2035"/>
<link ana="ud-syn:case" target="#w2039 #w2036"/>
<link ana="ud-syn:det" target="#w2039 #w2037"/>
<link ana="ud-syn:amod" target="#w2039 #w2038"/>
<link ana="ud-syn:obl" target="#w2035 #w2039"/>
<link ana="ud-syn:punct" target="#w2043 #w2040"/>
<link ana="ud-syn:case" target="#w2043 #w2041"/>
<link ana="ud-syn:nmod_poss" target="#w2043 #w2042"/>
<link ana="ud-syn:obl" target="#w2035 #w2043"/>
<link ana="ud-syn:case" target="#w2046 #w2044"/>
<link ana="ud-syn:nmod_poss" target="#w2046 #w2045"/>
<link ana="ud-syn:nmod" target="#w2043 #w2046"/>
<link ana="ud-syn:punct" target="#w2033 #w2047"/>
</linkGrp>
</s>
<s xml:id="fiction2.15">
<pc xml:id="w2048" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2049" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">Does</w>
<w xml:id="w2050" lemma="anybody" pos="PRON" msd="Number=Sing|PronType=Ind">anybody</w>
<w xml:id="w2051" lemma="play" pos="VERB" msd="VerbForm=Inf">play</w>
<w xml:id="w2052" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w2053" lemma="?" pos="PUNCT" join="right">?</pc>
<pc xml:id="w2054" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w2055" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2056" lemma="ask" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">asked</w>
<pc xml:id="w2057" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2051 #w2048"/>
<link ana="ud-syn:aux" target="#w2051 #w2049"/>
<link ana="ud-syn:nsubj" target="#w2051 #w2050"/>
<link ana="ud-syn:ccomp" target="#w2056 #w2051"/>
<link ana="ud-syn:obj" target="#w2051 #w2052"/>
<link ana="ud-syn:punct" target="#w2051 #w2053"/>
<link ana="ud-syn:punct" target="#w2051 #w2054"/>
<link ana="ud-syn:nsubj" target="#w2056 #w2055"/>
<link ana="ud-syn:root" target="#fiction2.15 #w2056"/>
<link ana="ud-syn:punct" target="#w2056 #w2057"/>
</linkGrp>
</s>
<s xml:id="fiction2.16">
<w xml:id="w2058" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w2059" lemma="tell" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">told</w>
<w xml:id="w2060" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
<w xml:id="w2061" lemma="that" pos="SCONJ">that</w>
<w xml:id="w2062" lemma="nobody" pos="PRON" msd="Number=Sing|PronType=Neg">nobody</w>
<w xml:id="w2063" lemma="could" pos="AUX" msd="VerbForm=Fin">could</w>
<w xml:id="w2064" lemma="reach" pos="VERB" msd="VerbForm=Inf">reach</w>
<w xml:id="w2065" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2066" lemma="pedal" pos="NOUN" msd="Number=Plur" join="right">pedals</w>
<pc xml:id="w2067" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2059 #w2058"/>
<link ana="ud-syn:root" target="#fiction2.16 #w2059"/>
<link ana="ud-syn:iobj" target="#w2059 #w2060"/>
<link ana="ud-syn:mark" target="#w2064 #w2061"/>
<link ana="ud-syn:nsubj" target="#w2064 #w2062"/>
<link ana="ud-syn:aux" target="#w2064 #w2063"/>
<link ana="ud-syn:ccomp" target="#w2059 #w2064"/>
<link ana="ud-syn:det" target="#w2066 #w2065"/>
<link ana="ud-syn:obj" target="#w2064 #w2066"/>
<link ana="ud-syn:punct" target="#w2059 #w2067"/>
</linkGrp>
</s>
<s xml:id="fiction2.17">
<w xml:id="w2068" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2069" lemma="think" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">thought</w>
<w xml:id="w2070" lemma="about" pos="ADP">about</w>
<w xml:id="w2071" lemma="this" pos="PRON" msd="Number=Sing|PronType=Dem" join="right">this</w>
<pc xml:id="w2072" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2073" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2074" lemma="then" pos="ADV" msd="PronType=Dem">then</w>
<w xml:id="w2075" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2076" lemma="lie" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lay</w>
<w xml:id="w2077" lemma="down" pos="ADV">down</w>
<w xml:id="w2078" lemma="across" pos="ADP">across</w>
<w xml:id="w2079" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2080" lemma="stair" pos="NOUN" msd="Number=Plur">stairs</w>
<w xml:id="w2081" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2082" lemma="raise" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">raised</w>
<w xml:id="w2083" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2084" lemma="arm" pos="NOUN" msd="Number=Plur" join="right">arms</w>
<pc xml:id="w2085" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2069 #w2068"/>
<link ana="ud-syn:root" target="#fiction2.17 #w2069"/>
<link ana="ud-syn:case" target="#w2071 #w2070"/>
<link ana="ud-syn:obl" target="#w2069 #w2071"/>
<link ana="ud-syn:punct" target="#w2076 #w2072"/>
<link ana="ud-syn:cc" target="#w2076 #w2073"/>
<link ana="ud-syn:advmod" target="#w2076 #w2074"/>
<link ana="ud-syn:nsubj" target="#w2076 #w2075"/>
<link ana="ud-syn:conj" target="#w2069 #w2076"/>
<link ana="ud-syn:advmod" target="#w2076 #w2077"/>
<link ana="ud-syn:case" target="#w2080 #w2078"/>
<link ana="ud-syn:det" target="#w2080 #w2079"/>
<link ana="ud-syn:obl" target="#w2076 #w2080"/>
<link ana="ud-syn:cc" target="#w2082 #w2081"/>
<link ana="ud-syn:conj" target="#w2069 #w2082"/>
<link ana="ud-syn:nmod_poss" target="#w2084 #w2083"/>
<link ana="ud-syn:obj" target="#w2082 #w2084"/>
<link ana="ud-syn:punct" target="#w2069 #w2085"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction2.18">
<w xml:id="w2086" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w2087" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">did</w>
<w xml:id="w2088" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w2089" lemma="know" pos="VERB" msd="VerbForm=Inf">know</w>
<w xml:id="w2090" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2091" lemma="tune" pos="NOUN" msd="Number=Sing" join="right">tune</w>
<pc xml:id="w2092" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2093" lemma="but" pos="CCONJ">but</w>
<w xml:id="w2094" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w2095" lemma="mother" pos="NOUN" msd="Number=Sing">mother</w>
<w xml:id="w2096" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">did</w>
<pc xml:id="w2097" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2089 #w2086"/>
<link ana="ud-syn:aux" target="#w2089 #w2087"/>
<link ana="ud-syn:advmod" target="#w2089 #w2088"/>
<link ana="ud-syn:root" target="#fiction2.18 #w2089"/>
<link ana="ud-syn:det" target="#w2091 #w2090"/>
<link ana="ud-syn:obj" target="#w2089 #w2091"/>
<link ana="ud-syn:punct" target="#w2096 #w2092"/>
<link ana="ud-syn:cc" target="#w2096 #w2093"/>
<link ana="ud-syn:nmod_poss" target="#w2095 #w2094"/>
<link ana="ud-syn:nsubj" target="#w2096 #w2095"/>
<link ana="ud-syn:conj" target="#w2089 #w2096"/>
<link ana="ud-syn:punct" target="#w2089 #w2097"/>
</linkGrp>
</s>
<s xml:id="fiction2.19">
<w xml:id="w2098" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w2099" lemma="come" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">came</w>
<w xml:id="w2100" lemma="to" pos="ADP">to</w>
<w xml:id="w2101" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2102" lemma="door" pos="NOUN" msd="Number=Sing">door</w>
<w xml:id="w2103" lemma="with" pos="ADP">with</w>
<w xml:id="w2104" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2105" lemma="wet" pos="ADJ" msd="Degree=Pos">wet</w>
<w xml:id="w2106" lemma="plate" pos="NOUN" msd="Number=Sing">plate</w>
<w xml:id="w2107" lemma="in" pos="ADP">in</w>
<w xml:id="w2108" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
<w xml:id="w2109" lemma="hand" pos="NOUN" msd="Number=Sing">hand</w>
<w xml:id="w2110" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2111" lemma="stand" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">stood</w>
<w xml:id="w2112" lemma="there" pos="ADV" msd="PronType=Dem">there</w>
<w xml:id="w2113" lemma="until" pos="SCONJ">until</w>
<w xml:id="w2114" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w2115" lemma="end" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">ended</w>
<pc xml:id="w2116" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2099 #w2098"/>
<link ana="ud-syn:root" target="#fiction2.19 #w2099"/>
<link ana="ud-syn:case" target="#w2102 #w2100"/>
<link ana="ud-syn:det" target="#w2102 #w2101"/>
<link ana="ud-syn:obl" target="#w2099 #w2102"/>
<link ana="ud-syn:case" target="#w2106 #w2103"/>
<link ana="ud-syn:det" target="#w2106 #w2104"/>
<link ana="ud-syn:amod" target="#w2106 #w2105"/>
<link ana="ud-syn:obl" target="#w2099 #w2106"/>
<link ana="ud-syn:case" target="#w2109 #w2107"/>
<link ana="ud-syn:nmod_poss" target="#w2109 #w2108"/>
<link ana="ud-syn:nmod" target="#w2106 #w2109"/>
<link ana="ud-syn:cc" target="#w2111 #w2110"/>
<link ana="ud-syn:conj" target="#w2099 #w2111"/>
<link ana="ud-syn:advmod" target="#w2111 #w2112"/>
<link ana="ud-syn:mark" target="#w2115 #w2113"/>
<link ana="ud-syn:nsubj" target="#w2115 #w2114"/>
<link ana="ud-syn:advcl" target="#w2111 #w2115"/>
<link ana="ud-syn:punct" target="#w2099 #w2116"/>
</linkGrp>
</s>
<s xml:id="fiction2.20">
<w xml:id="w2117" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w2118" lemma="light" pos="NOUN" msd="Number=Sing">light</w>
<w xml:id="w2119" lemma="on" pos="ADP">on</w>
<w xml:id="w2120" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2121" lemma="landing" pos="NOUN" msd="Number=Sing">landing</w>
<w xml:id="w2122" lemma="go" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">went</w>
<w xml:id="w2123" lemma="out" pos="ADP" join="right">out</w>
<pc xml:id="w2124" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2125" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2126" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2127" lemma="play" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">played</w>
<w xml:id="w2128" lemma="on" pos="ADP">on</w>
<w xml:id="w2129" lemma="in" pos="ADP">in</w>
<w xml:id="w2130" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2131" lemma="dark" pos="NOUN" msd="Number=Sing" join="right">dark</w>
<pc xml:id="w2132" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2118 #w2117"/>
<link ana="ud-syn:nsubj" target="#w2122 #w2118"/>
<link ana="ud-syn:case" target="#w2121 #w2119"/>
<link ana="ud-syn:det" target="#w2121 #w2120"/>
<link ana="ud-syn:nmod" target="#w2118 #w2121"/>
<link ana="ud-syn:root" target="#fiction2.20 #w2122"/>
<link ana="ud-syn:compound_prt" target="#w2122 #w2123"/>
<link ana="ud-syn:punct" target="#w2127 #w2124"/>
<link ana="ud-syn:cc" target="#w2127 #w2125"/>
<link ana="ud-syn:nsubj" target="#w2127 #w2126"/>
<link ana="ud-syn:conj" target="#w2122 #w2127"/>
<link ana="ud-syn:compound_prt" target="#w2127 #w2128"/>
<link ana="ud-syn:case" target="#w2131 #w2129"/>
<link ana="ud-syn:det" target="#w2131 #w2130"/>
<link ana="ud-syn:obl" target="#w2127 #w2131"/>
<link ana="ud-syn:punct" target="#w2122 #w2132"/>
</linkGrp>
</s>
<s xml:id="fiction2.21">
<w xml:id="w2133" lemma="after" pos="ADP">After</w>
<w xml:id="w2134" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem">that</w>
<w xml:id="w2135" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2136" lemma="come" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">came</w>
<w xml:id="w2137" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w2138" lemma="night" pos="NOUN" msd="Number=Sing" join="right">night</w>
<pc xml:id="w2139" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:case" target="#w2134 #w2133"/>
<link ana="ud-syn:obl" target="#w2136 #w2134"/>
<link ana="ud-syn:nsubj" target="#w2136 #w2135"/>
<link ana="ud-syn:root" target="#fiction2.21 #w2136"/>
<link ana="ud-syn:det" target="#w2138 #w2137"/>
<link ana="ud-syn:obl_unmarked" target="#w2136 #w2138"/>
<link ana="ud-syn:punct" target="#w2136 #w2139"/>
</linkGrp>
</s>
<s xml:id="fiction2.22">
<w xml:id="w2140" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w2141" lemma="neighbour" pos="NOUN" msd="Number=Plur">neighbours</w>
<w xml:id="w2142" lemma="bring" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">brought</w>
<w xml:id="w2143" lemma="cushion" pos="NOUN" msd="Number=Plur">cushions</w>
<w xml:id="w2144" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2145" lemma="sit" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">sat</w>
<w xml:id="w2146" lemma="in" pos="ADP">in</w>
<w xml:id="w2147" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2148" lemma="row" pos="NOUN" msd="Number=Sing">row</w>
<w xml:id="w2149" lemma="above" pos="ADP">above</w>
<w xml:id="w2150" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs" join="right">him</w>
<pc xml:id="w2151" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2141 #w2140"/>
<link ana="ud-syn:nsubj" target="#w2142 #w2141"/>
<link ana="ud-syn:root" target="#fiction2.22 #w2142"/>
<link ana="ud-syn:obj" target="#w2142 #w2143"/>
<link ana="ud-syn:cc" target="#w2145 #w2144"/>
<link ana="ud-syn:conj" target="#w2142 #w2145"/>
<link ana="ud-syn:case" target="#w2148 #w2146"/>
<link ana="ud-syn:det" target="#w2148 #w2147"/>
<link ana="ud-syn:obl" target="#w2145 #w2148"/>
<link ana="ud-syn:case" target="#w2150 #w2149"/>
<link ana="ud-syn:obl" target="#w2145 #w2150"/>
<link ana="ud-syn:punct" target="#w2142 #w2151"/>
</linkGrp>
</s>
<s xml:id="fiction2.23">
<w xml:id="w2152" lemma="when" pos="ADV" msd="PronType=Int">When</w>
<w xml:id="w2153" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2154" lemma="man" pos="NOUN" msd="Number=Plur">men</w>
<w xml:id="w2155" lemma="finally" pos="ADV">finally</w>
<w xml:id="w2156" lemma="return" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">returned</w>
<w xml:id="w2157" lemma="with" pos="ADP">with</w>
<w xml:id="w2158" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2159" lemma="rope" pos="NOUN" msd="Number=Sing">rope</w>
<w xml:id="w2160" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2161" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2162" lemma="saw" pos="NOUN" msd="Number=Sing" join="right">saw</w>
<pc xml:id="w2163" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2164" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w2165" lemma="mother" pos="NOUN" msd="Number=Sing">mother</w>
<w xml:id="w2166" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w2167" lemma="that" pos="SCONJ">that</w>
<w xml:id="w2168" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w2169" lemma="have" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2170" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2171" lemma="wrong" pos="ADJ" msd="Degree=Pos">wrong</w>
<w xml:id="w2172" lemma="house" pos="NOUN" msd="Number=Sing" join="right">house</w>
<pc xml:id="w2173" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w2156 #w2152"/>
<link ana="ud-syn:det" target="#w2154 #w2153"/>
<link ana="ud-syn:nsubj" target="#w2156 #w2154"/>
<link ana="ud-syn:advmod" target="#w2156 #w2155"/>
<link ana="ud-syn:advcl" target="#w2166 #w2156"/>
<link ana="ud-syn:case" target="#w2159 #w2157"/>
<link ana="ud-syn:det" target="#w2159 #w2158"/>
<link ana="ud-syn:obl" target="#w2156 #w2159"/>
<link ana="ud-syn:cc" target="#w2162 #w2160"/>
<link ana="ud-syn:det" target="#w2162 #w2161"/>
<link ana="ud-syn:conj" target="#w2159 #w2162"/>
<link ana="ud-syn:punct" target="#w2156 #w2163"/>
<link ana="ud-syn:nmod_poss" target="#w2165 #w2164"/>
<link ana="ud-syn:nsubj" target="#w2166 #w2165"/>
<link ana="ud-syn:root" target="#fiction2.23 #w2166"/>
<link ana="ud-syn:mark" target="#w2169 #w2167"/>
<link ana="ud-syn:nsubj" target="#w2169 #w2168"/>
<link ana="ud-syn:ccomp" target="#w2166 #w2169"/>
<link ana="ud-syn:det" target="#w2172 #w2170"/>
<link ana="ud-syn:amod" target="#w2172 #w2171"/>
<link ana="ud-syn:obj" target="#w2169 #w2172"/>
<link ana="ud-syn:punct" target="#w2166 #w2173"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="fiction3">
<teiHeader>
<fileDesc><titleStmt><title>The night train</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">fiction</term><term type="year">2002</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="fiction3.1">
<w xml:id="w2174" lemma="Nora" pos="PROPN" msd="Number=Sing">Nora</w>
<w xml:id="w2175" lemma="wake" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">woke</w>
<w xml:id="w2176" lemma="when" pos="ADV" msd="PronType=Int">when</w>
<w xml:id="w2177" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2178" lemma="train" pos="NOUN" msd="Number=Sing">train</w>
<w xml:id="w2179" lemma="stop" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">stopped</w>
<pc xml:id="w2180" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2175 #w2174"/>
<link ana="ud-syn:root" target="#fiction3.1 #w2175"/>
<link ana="ud-syn:advmod" target="#w2179 #w2176"/>
<link ana="ud-syn:det" target="#w2178 #w2177"/>
<link ana="ud-syn:nsubj" target="#w2179 #w2178"/>
<link ana="ud-syn:advcl" target="#w2175 #w2179"/>
<link ana="ud-syn:punct" target="#w2175 #w2180"/>
</linkGrp>
</s>
<s xml:id="fiction3.2">
<w xml:id="w2181" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w2182" lemma="window" pos="NOUN" msd="Number=Sing">window</w>
<w xml:id="w2183" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2184" lemma="white" pos="ADJ" msd="Degree=Pos">white</w>
<w xml:id="w2185" lemma="with" pos="ADP">with</w>
<w xml:id="w2186" lemma="frost" pos="NOUN" msd="Number=Sing" join="right">frost</w>
<pc xml:id="w2187" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2188" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2189" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2190" lemma="other" pos="ADJ" msd="Degree=Pos">other</w>
<w xml:id="w2191" lemma="seat" pos="NOUN" msd="Number=Plur">seats</w>
<w xml:id="w2192" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">were</w>
<w xml:id="w2193" lemma="empty" pos="ADJ" msd="Degree=Pos" join="right">empty</w>
<pc xml:id="w2194" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2182 #w2181"/>
<link ana="ud-syn:nsubj" target="#w2184 #w2182"/>
<link ana="ud-syn:cop" target="#w2184 #w2183"/>
<link ana="ud-syn:root" target="#fiction3.2 #w2184"/>
<link ana="ud-syn:case" target="#w2186 #w2185"/>
<link ana="ud-syn:obl" target="#w2184 #w2186"/>
<link ana="ud-syn:punct" target="#w2193 #w2187"/>
<link ana="ud-syn:cc" target="#w2193 #w2188"/>
<link ana="ud-syn:det" target="#w2191 #w2189"/>
<link ana="ud-syn:amod" target="#w2191 #w2190"/>
<link ana="ud-syn:nsubj" target="#w2193 #w2191"/>
<link ana="ud-syn:cop" target="#w2193 #w2192"/>
<link ana="ud-syn:conj" target="#w2184 #w2193"/>
<link ana="ud-syn:punct" target="#w2184 #w2194"/>
</linkGrp>
</s>
<s xml:id="fiction3.3">
<w xml:id="w2195" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w2196" lemma="rub" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">rubbed</w>
<w xml:id="w2197" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2198" lemma="glass" pos="NOUN" msd="Number=Sing">glass</w>
<w xml:id="w2199" lemma="with" pos="ADP">with</w>
<w xml:id="w2200" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
<w xml:id="w2201" lemma="sleeve" pos="NOUN" msd="Number=Sing">sleeve</w>
<w xml:id="w2202" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2203" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">saw</w>
<w xml:id="w2204" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2205" lemma="field" pos="NOUN" msd="Number=Sing" join="right">field</w>
<pc xml:id="w2206" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2207" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2208" lemma="fence" pos="NOUN" msd="Number=Sing">fence</w>
<w xml:id="w2209" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2210" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2211" lemma="single" pos="ADJ" msd="Degree=Pos">single</w>
<w xml:id="w2212" lemma="lamp" pos="NOUN" msd="Number=Sing" join="right">lamp</w>
<pc xml:id="w2213" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2196 #w2195"/>
<link ana="ud-syn:root" target="#fiction3.3 #w2196"/>
<link ana="ud-syn:det" target="#w2198 #w2197"/>
<link ana="ud-syn:obj" target="#w2196 #w2198"/>
<link ana="ud-syn:case" target="#w2201 #w2199"/>
<link ana="ud-syn:nmod_poss" target="#w2201 #w2200"/>
<link ana="ud-syn:obl" target="#w2196 #w2201"/>
<link ana="ud-syn:cc" target="#w2203 #w2202"/>
<link ana="ud-syn:conj" target="#w2196 #w2203"/>
<link ana="ud-syn:det" target="#w2205 #w2204"/>
<link ana="ud-syn:obj" target="#w2203 #w2205"/>
<link ana="ud-syn:punct" target="#w2208 #w2206"/>
<link ana="ud-syn:det" target="#w2208 #w2207"/>
<link ana="ud-syn:conj" target="#w2205 #w2208"/>
<link ana="ud-syn:cc" target="#w2212 #w2209"/>
<link ana="ud-syn:det" target="#w2212 #w2210"/>
<link ana="ud-syn:amod" target="#w2212 #w2211"/>
<link ana="ud-syn:conj" target="#w2205 #w2212"/>
<link ana="ud-syn:punct" target="#w2196 #w2213"/>
</linkGrp>
</s>
<s xml:id="fiction3.4">
<w xml:id="w2214" lemma="there" pos="PRON">There</w>
<w xml:id="w2215" lemma="be" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2216" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w2217" lemma="station" pos="NOUN" msd="Number=Sing" join="right">station</w>
<pc xml:id="w2218" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:expl" target="#w2215 #w2214"/>
<link ana="ud-syn:root" target="#fiction3.4 #w2215"/>
<link ana="ud-syn:det" target="#w2217 #w2216"/>
<link ana="ud-syn:nsubj" target="#w2215 #w2217"/>
<link ana="ud-syn:punct" target="#w2215 #w2218"/>
</linkGrp>
</s>
<s xml:id="fiction3.5">
<w xml:id="w2219" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">Her</w>
<w xml:id="w2220" lemma="watch" pos="NOUN" msd="Number=Sing">watch</w>
<w xml:id="w2221" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2222" lemma="stop" pos="VERB" msd="Tense=Past|VerbForm=Part">stopped</w>
<w xml:id="w2223" lemma="too" pos="ADV" join="right">too</w>
<pc xml:id="w2224" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2225" lemma="because" pos="SCONJ">because</w>
<w xml:id="w2226" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w2227" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2228" lemma="forget" pos="VERB" msd="Tense=Past|VerbForm=Part">forgotten</w>
<w xml:id="w2229" lemma="to" pos="PART">to</w>
<w xml:id="w2230" lemma="wind" pos="VERB" msd="VerbForm=Inf">wind</w>
<w xml:id="w2231" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w2232" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w2220 #w2219"/>
<link ana="ud-syn:nsubj" target="#w2222 #w2220"/>
<link ana="ud-syn:aux" target="#w2222 #w2221"/>
<link ana="ud-syn:root" target="#fiction3.5 #w2222"/>
<link ana="ud-syn:advmod" target="#w2222 #w2223"/>
<link ana="ud-syn:punct" target="#w2228 #w2224"/>
<link ana="ud-syn:mark" target="#w2228 #w2225"/>
<link ana="ud-syn:nsubj" target="#w2228 #w2226"/>
<link ana="ud-syn:aux" target="#w2228 #w2227"/>
<link ana="ud-syn:advcl" target="#w2222 #w2228"/>
<link ana="ud-syn:mark" target="#w2230 #w2229"/>
<link ana="ud-syn:xcomp" target="#w2228 #w2230"/>
<link ana="ud-syn:obj" target="#w2230 #w2231"/>
<link ana="ud-syn:punct" target="#w2222 #w2232"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction3.6">
<w xml:id="w2233" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w2234" lemma="guard" pos="NOUN" msd="Number=Sing">guard</w>
<w xml:id="w2235" lemma="come" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">came</w>
<w xml:id="w2236" lemma="down" pos="ADP">down</w>
<w xml:id="w2237" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2238" lemma="corridor" pos="NOUN" msd="Number=Sing">corridor</w>
<w xml:id="w2239" lemma="with" pos="ADP">with</w>
<w xml:id="w2240" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2241" lemma="shovel" pos="NOUN" msd="Number=Sing">shovel</w>
<w xml:id="w2242" lemma="on" pos="ADP">on</w>
<w xml:id="w2243" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2244" lemma="shoulder" pos="NOUN" msd="Number=Sing" join="right">shoulder</w>
<pc xml:id="w2245" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2234 #w2233"/>
<link ana="ud-syn:nsubj" target="#w2235 #w2234"/>
<link ana="ud-syn:root" target="#fiction3.6 #w2235"/>
<link ana="ud-syn:case" target="#w2238 #w2236"/>
<link ana="ud-syn:det" target="#w2238 #w2237"/>
<link ana="ud-syn:obl" target="#w2235 #w2238"/>
<link ana="ud-syn:case" target="#w2241 #w2239"/>
<link ana="ud-syn:det" target="#w2241 #w2240"/>
<link ana="ud-syn:obl" target="#w2235 #w2241"/>
<link ana="ud-syn:case" target="#w2244 #w2242"/>
<link ana="ud-syn:nmod_poss" target="#w2244 #w2243"/>
<link ana="ud-syn:nmod" target="#w2241 #w2244"/>
<link ana="ud-syn:punct" target="#w2235 #w2245"/>
</linkGrp>
</s>
<s xml:id="fiction3.7">
<pc xml:id="w2246" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2247" lemma="snow" pos="NOUN" msd="Number=Sing">Snow</w>
<w xml:id="w2248" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w2249" lemma="block" pos="VERB" msd="Tense=Past|VerbForm=Part">blocked</w>
<w xml:id="w2250" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2251" lemma="line" pos="NOUN" msd="Number=Sing" join="right">line</w>
<pc xml:id="w2252" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w2253" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w2254" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2255" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">said</w>
<pc xml:id="w2256" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2249 #w2246"/>
<link ana="ud-syn:nsubj" target="#w2249 #w2247"/>
<link ana="ud-syn:aux" target="#w2249 #w2248"/>
<link ana="ud-syn:ccomp" target="#w2255 #w2249"/>
<link ana="ud-syn:det" target="#w2251 #w2250"/>
<link ana="ud-syn:obj" target="#w2249 #w2251"/>
<link ana="ud-syn:punct" target="#w2249 #w2252"/>
<link ana="ud-syn:punct" target="#w2249 #w2253"/>
<link ana="ud-syn:nsubj" target="#w2255 #w2254"/>
<link ana="ud-syn:root" target="#fiction3.7 #w2255"/>
<link ana="ud-syn:punct" target="#w2255 #w2256"/>
</linkGrp>
</s>
<s xml:id="fiction3.8">
<pc xml:id="w2257" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2258" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs" join="right">We</w>
<w xml:id="w2259" lemma="will" pos="AUX" msd="VerbForm=Fin">'ll</w>
<w xml:id="w2260" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w2261" lemma="here" pos="ADV" msd="PronType=Dem">here</w>
<w xml:id="w2262" lemma="until" pos="ADP">until</w>
<w xml:id="w2263" lemma="morning" pos="NOUN" msd="Number=Sing" join="right">morning</w>
<pc xml:id="w2264" lemma="." pos="PUNCT" join="right">.</pc>
<pc xml:id="w2265" lemma="&quot;" pos="PUNCT">"</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2261 #w2257"/>
<link ana="ud-syn:nsubj" target="#w2261 #w2258"/>
<link ana="ud-syn:aux" target="#w2261 #w2259"/>
<link ana="ud-syn:cop" target="#w2261 #w2260"/>
<link ana="ud-syn:root" target="#fiction3.8 #w2261"/>
<link ana="ud-syn:case" target="#w2263 #w2262"/>
<link ana="ud-syn:obl" target="#w2261 #w2263"/>
<link ana="ud-syn:punct" target="#w2261 #w2264"/>
<link ana="ud-syn:punct" target="#w2261 #w2265"/>
</linkGrp>
</s>
<s xml:id="fiction3.9">
<w xml:id="w2266" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w2267" lemma="ask" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">asked</w>
<w xml:id="w2268" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
<w xml:id="w2269" lemma="whether" pos="SCONJ">whether</w>
<w xml:id="w2270" lemma="there" pos="PRON">there</w>
<w xml:id="w2271" lemma="be" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2272" lemma="anything" pos="PRON" msd="Number=Sing|PronType=Ind">anything</w>
<w xml:id="w2273" lemma="to" pos="PART">to</w>
<w xml:id="w2274" lemma="eat" pos="VERB" msd="VerbForm=Inf" join="right">eat</w>
<pc xml:id="w2275" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2267 #w2266"/>
<link ana="ud-syn:root" target="#fiction3.9 #w2267"/>
<link ana="ud-syn:iobj" target="#w2267 #w2268"/>
<link ana="ud-syn:mark" target="#w2271 #w2269"/>
<link ana="ud-syn:expl" target="#w2271 #w2270"/>
<link ana="ud-syn:ccomp" target="#w2267 #w2271"/>
<link ana="ud-syn:nsubj" target="#w2271 #w2272"/>
<link ana="ud-syn:mark" target="#w2274 #w2273"/>
<link ana="ud-syn:acl" target="#w2272 #w2274"/>
<link ana="ud-syn:punct" target="#w2267 #w2275"/>
</linkGrp>
</s>
<s xml:id="fiction3.10">
<w xml:id="w2276" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2277" lemma="shake" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">shook</w>
<w xml:id="w2278" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2279" lemma="head" pos="NOUN" msd="Number=Sing" join="right">head</w>
<pc xml:id="w2280" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2281" lemma="but" pos="CCONJ">but</w>
<w xml:id="w2282" lemma="after" pos="ADP">after</w>
<w xml:id="w2283" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2284" lemma="moment" pos="NOUN" msd="Number=Sing">moment</w>
<w xml:id="w2285" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2286" lemma="feel" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">felt</w>
<w xml:id="w2287" lemma="in" pos="ADP">in</w>
<w xml:id="w2288" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2289" lemma="pocket" pos="NOUN" msd="Number=Sing">pocket</w>
<w xml:id="w2290" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2291" lemma="give" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">gave</w>
<w xml:id="w2292" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
<w xml:id="w2293" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w2294" lemma="apple" pos="NOUN" msd="Number=Sing" join="right">apple</w>
<pc xml:id="w2295" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2277 #w2276"/>
<link ana="ud-syn:root" target="#fiction3.10 #w2277"/>
<link ana="ud-syn:nmod_poss" target="#w2279 #w2278"/>
<link ana="ud-syn:obj" target="#w2277 #w2279"/>
<link ana="ud-syn:punct" target="#w2286 #w2280"/>
<link ana="ud-syn:cc" target="#w2286 #w2281"/>
<link ana="ud-syn:case" target="#w2284 #w2282"/>
<link ana="ud-syn:det" target="#w2284 #w2283"/>
<link ana="ud-syn:obl" target="#w2286 #w2284"/>
<link ana="ud-syn:nsubj" target="#w2286 #w2285"/>
<link ana="ud-syn:conj" target="#w2277 #w2286"/>
<link ana="ud-syn:case" target="#w2289 #w2287"/>
<link ana="ud-syn:nmod_poss" target="#w2289 #w2288"/>
<link ana="ud-syn:obl" target="#w2286 #w2289"/>
<link ana="ud-syn:cc" target="#w2291 #w2290"/>
<link ana="ud-syn:conj" target="#w2277 #w2291"/>
<link ana="ud-syn:iobj" target="#w2291 #w2292"/>
<link ana="ud-syn:det" target="#w2294 #w2293"/>
<link ana="ud-syn:obj" target="#w2291 #w2294"/>
<link ana="ud-syn:punct" target="#w2277 #w2295"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction3.11">
<w xml:id="w2296" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w2297" lemma="wind" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">wound</w>
<w xml:id="w2298" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
<w xml:id="w2299" lemma="scarf" pos="NOUN" msd="Number=Sing">scarf</w>
<w xml:id="w2300" lemma="round" pos="ADP">round</w>
<w xml:id="w2301" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
<w xml:id="w2302" lemma="neck" pos="NOUN" msd="Number=Sing">neck</w>
<w xml:id="w2303" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2304" lemma="follow" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">followed</w>
<w xml:id="w2305" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
<w xml:id="w2306" lemma="to" pos="ADP">to</w>
<w xml:id="w2307" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2308" lemma="front" pos="NOUN" msd="Number=Sing">front</w>
<w xml:id="w2309" lemma="of" pos="ADP">of</w>
<w xml:id="w2310" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2311" lemma="train" pos="NOUN" msd="Number=Sing" join="right">train</w>
<pc xml:id="w2312" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2297 #w2296"/>
<link ana="ud-syn:root" target="#fiction3.11 #w2297"/>
<link ana="ud-syn:nmod_poss" target="#w2299 #w2298"/>
<link ana="ud-syn:obj" target="#w2297 #w2299"/>
<link ana="ud-syn:case" target="#w2302 #w2300"/>
<link ana="ud-syn:nmod_poss" target="#w2302 #w2301"/>
<link ana="ud-syn:obl" target="#w2297 #w2302"/>
<link ana="ud-syn:cc" target="#w2304 #w2303"/>
<link ana="ud-syn:conj" target="#w2297 #w2304"/>
<link ana="ud-syn:obj" target="#w2304 #w2305"/>
<link ana="ud-syn:case" target="#w2308 #w2306"/>
<link ana="ud-syn:det" target="#w2308 #w2307"/>
<link ana="ud-syn:obl" target="#w2304 #w2308"/>
<link ana="ud-syn:case" target="#w2311 #w2309"/>
<link ana="ud-syn:det" target="#w2311 #w2310"/>
<link ana="ud-syn:nmod" target="#w2308 #w2311"/>
<link ana="ud-syn:punct" target="#w2297 #w2312"/>
</linkGrp>
</s>
<s xml:id="fiction3.12">
<w xml:id="w2313" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w2314" lemma="driver" pos="NOUN" msd="Number=Sing">driver</w>
<w xml:id="w2315" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2316" lemma="light" pos="VERB" msd="Tense=Past|VerbForm=Part">lit</w>
<w xml:id="w2317" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2318" lemma="fire" pos="NOUN" msd="Number=Sing">fire</w>
<w xml:id="w2319" lemma="in" pos="ADP">in</w>
<w xml:id="w2320" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2321" lemma="bucket" pos="NOUN" msd="Number=Sing" join="right">bucket</w>
<pc xml:id="w2322" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2323" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2324" lemma="five" pos="NUM" msd="NumForm=Word|NumType=Card">five</w>
<w xml:id="w2325" lemma="passenger" pos="NOUN" msd="Number=Plur">passengers</w>
<w xml:id="w2326" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">were</w>
<w xml:id="w2327" lemma="sit" pos="VERB" msd="Tense=Pres|VerbForm=Part">sitting</w>
<w xml:id="w2328" lemma="beside" pos="ADP">beside</w>
<w xml:id="w2329" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w2330" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2314 #w2313"/>
<link ana="ud-syn:nsubj" target="#w2316 #w2314"/>
<link ana="ud-syn:aux" target="#w2316 #w2315"/>
<link ana="ud-syn:root" target="#fiction3.12 #w2316"/>
<link ana="ud-syn:det" target="#w2318 #w2317"/>
<link ana="ud-syn:obj" target="#w2316 #w2318"/>
<link ana="ud-syn:case" target="#w2321 #w2319"/>
<link ana="ud-syn:det" target="#w2321 #w2320"/>
<link ana="ud-syn:obl" target="#w2316 #w2321"/>
<link ana="ud-syn:punct" target="#w2327 #w2322"/>
<link ana="ud-syn:cc" target="#w2327 #w2323"/>
<link ana="ud-syn:nummod" target="#w2325 #w2324"/>
<link ana="ud-syn:nsubj" target="#w2327 #w2325"/>
<link ana="ud-syn:aux" target="#w2327 #w2326"/>
<link ana="ud-syn:conj" target="#w2316 #w2327"/>
<link ana="ud-syn:case" target="#w2329 #w2328"/>
<link ana="ud-syn:obl" target="#w2327 #w2329"/>
<link ana="ud-syn:punct" target="#w2316 #w2330"/>
</linkGrp>
</s>
<s xml:id="fiction3.13">
<w xml:id="w2331" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w2332" lemma="woman" pos="NOUN" msd="Number=Sing">woman</w>
<w xml:id="w2333" lemma="in" pos="ADP">in</w>
<w xml:id="w2334" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2335" lemma="green" pos="ADJ" msd="Degree=Pos">green</w>
<w xml:id="w2336" lemma="hat" pos="NOUN" msd="Number=Sing">hat</w>
<w xml:id="w2337" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2338" lemma="cut" pos="VERB" msd="Tense=Pres|VerbForm=Part">cutting</w>
<w xml:id="w2339" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2340" lemma="wedding" pos="NOUN" msd="Number=Sing">wedding</w>
<w xml:id="w2341" lemma="cake" pos="NOUN" msd="Number=Sing">cake</w>
<w xml:id="w2342" lemma="into" pos="ADP">into</w>
<w xml:id="w2343" lemma="slice" pos="NOUN" msd="Number=Plur" join="right">slices</w>
<pc xml:id="w2344" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2332 #w2331"/>
<link ana="ud-syn:nsubj" target="#w2338 #w2332"/>
<link ana="ud-syn:case" target="#w2336 #w2333"/>
<link ana="ud-syn:det" target="#w2336 #w2334"/>
<link ana="ud-syn:amod" target="#w2336 #w2335"/>
<link ana="ud-syn:nmod" target="#w2332 #w2336"/>
<link ana="ud-syn:aux" target="#w2338 #w2337"/>
<link ana="ud-syn:root" target="#fiction3.13 #w2338"/>
<link ana="ud-syn:det" target="#w2341 #w2339"/>
<link ana="ud-syn:compound" target="#w2341 #w2340"/>
<link ana="ud-syn:obj" target="#w2338 #w2341"/>
<link ana="ud-syn:case" target="#w2343 #w2342"/>
<link ana="ud-syn:obl" target="#w2338 #w2343"/>
<link ana="ud-syn:punct" target="#w2338 #w2344"/>
</linkGrp>
</s>
<s xml:id="fiction3.14">
<pc xml:id="w2345" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2346" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">It</w>
<w xml:id="w2347" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2348" lemma="mean" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">meant</w>
<w xml:id="w2349" lemma="for" pos="ADP">for</w>
<w xml:id="w2350" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w2351" lemma="son" pos="NOUN" msd="Number=Sing" join="right">son</w>
<pc xml:id="w2352" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w2353" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w2354" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w2355" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">said</w>
<pc xml:id="w2356" lemma="," pos="PUNCT">,</pc>
<pc xml:id="w2357" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2358" lemma="but" pos="CCONJ">but</w>
<w xml:id="w2359" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2360" lemma="can" pos="AUX" msd="VerbForm=Fin">can</w>
<w xml:id="w2361" lemma="marry" pos="VERB" msd="VerbForm=Inf">marry</w>
<w xml:id="w2362" lemma="without" pos="ADP">without</w>
<w xml:id="w2363" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w2364" lemma="." pos="PUNCT" join="right">.</pc>
<pc xml:id="w2365" lemma="&quot;" pos="PUNCT">"</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2348 #w2345"/>
<link ana="ud-syn:nsubj_pass" target="#w2348 #w2346"/>
<link ana="ud-syn:aux_pass" target="#w2348 #w2347"/>
<link ana="ud-syn:ccomp" target="#w2355 #w2348"/>
<link ana="ud-syn:case" target="#w2351 #w2349"/>
<link ana="ud-syn:nmod_poss" target="#w2351 #w2350"/>
<link ana="ud-syn:obl" target="#w2348 #w2351"/>
<link ana="ud-syn:punct" target="#w2348 #w2352"/>
<link ana="ud-syn:punct" target="#w2348 #w2353"/>
<link ana="ud-syn:nsubj" target="#w2355 #w2354"/>
<link ana="ud-syn:root" target="#fiction3.14 #w2355"/>
<link ana="ud-syn:punct" target="#w2361 #w2356"/>
<link ana="ud-syn:punct" target="#w2361 #w2357"/>
<link ana="ud-syn:cc" target="#w2361 #w2358"/>
<link ana="ud-syn:nsubj" target="#w2361 #w2359"/>
<link ana="ud-syn:aux" target="#w2361 #w2360"/>
<link ana="ud-syn:parataxis" target="#w2355 #w2361"/>
<link ana="ud-syn:case" target="#w2363 #w2362"/>
<link ana="ud-syn:obl" target="#w2361 #w2363"/>
<link ana="ud-syn:punct" target="#w2361 #w2364"/>
<link ana="ud-syn:punct" target="#w2361 #w2365"/>
</linkGrp>
</s>
<s xml:id="fiction3.15">
<w xml:id="w2366" lemma="nobody" pos="PRON" msd="Number=Sing|PronType=Neg">Nobody</w>
<w xml:id="w2367" lemma="argue" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">argued</w>
<w xml:id="w2368" lemma="with" pos="ADP">with</w>
<w xml:id="w2369" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs" join="right">her</w>
<pc xml:id="w2370" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2367 #w2366"/>
<link ana="ud-syn:root" target="#fiction3.15 #w2367"/>
<link ana="ud-syn:case" target="#w2369 #w2368"/>
<link ana="ud-syn:obl" target="#w2367 #w2369"/>
<link ana="ud-syn:punct" target="#w2367 #w2370"/>
</linkGrp>
</s>
<s xml:id="fiction3.16">
<w xml:id="w2371" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w2372" lemma="eat" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">ate</w>
<w xml:id="w2373" lemma="slowly" pos="ADV">slowly</w>
<w xml:id="w2374" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2375" lemma="watch" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">watched</w>
<w xml:id="w2376" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2377" lemma="snow" pos="NOUN" msd="Number=Sing">snow</w>
<w xml:id="w2378" lemma="fall" pos="VERB" msd="VerbForm=Inf">fall</w>
<w xml:id="w2379" lemma="through" pos="ADP">through</w>
<w xml:id="w2380" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2381" lemma="light" pos="NOUN" msd="Number=Sing">light</w>
<w xml:id="w2382" lemma="of" pos="ADP">of</w>
<w xml:id="w2383" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2384" lemma="lamp" pos="NOUN" msd="Number=Sing" join="right">lamp</w>
<pc xml:id="w2385" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2372 #w2371"/>
<link ana="ud-syn:root" target="#fiction3.16 #w2372"/>
<link ana="ud-syn:advmod" target="#w2372 #w2373"/>
<link ana="ud-syn:cc" target="#w2375 #w2374"/>
<link ana="ud-syn:conj" target="#w2372 #w2375"/>
<link ana="ud-syn:det" target="#w2377 #w2376"/>
<link ana="ud-syn:obj" target="#w2375 #w2377"/>
<link ana="ud-syn:xcomp" target="#w2375 #w2378"/>
<link ana="ud-syn:case" target="#w2381 #w2379"/>
<link ana="ud-syn:det" target="#w2381 #w2380"/>
<link ana="ud-syn:obl" target="#w2378 #w2381"/>
<link ana="ud-syn:case" target="#w2384 #w2382"/>
<link ana="ud-syn:det" target="#w2384 #w2383"/>
<link ana="ud-syn:nmod" target="#w2381 #w2384"/>
<link ana="ud-syn:punct" target="#w2372 #w2385"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction3.17">
<w xml:id="w2386" lemma="towards" pos="ADP">Towards</w>
<w xml:id="w2387" lemma="midnight" pos="NOUN" msd="Number=Sing">midnight</w>
<w xml:id="w2388" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w2389" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
<w xml:id="w2390" lemma="soldier" pos="NOUN" msd="Number=Sing">soldier</w>
<w xml:id="w2391" lemma="begin" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">began</w>
<w xml:id="w2392" lemma="to" pos="PART">to</w>
<w xml:id="w2393" lemma="talk" pos="VERB" msd="VerbForm=Inf">talk</w>
<w xml:id="w2394" lemma="about" pos="ADP">about</w>
<w xml:id="w2395" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2396" lemma="town" pos="NOUN" msd="Number=Sing">town</w>
<w xml:id="w2397" lemma="where" pos="ADV" msd="PronType=Rel">where</w>
<w xml:id="w2398" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2399" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2400" lemma="bear" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass" join="right">born</w>
<pc xml:id="w2401" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:case" target="#w2387 #w2386"/>
<link ana="ud-syn:obl" target="#w2391 #w2387"/>
<link ana="ud-syn:det" target="#w2390 #w2388"/>
<link ana="ud-syn:amod" target="#w2390 #w2389"/>
<link ana="ud-syn:nsubj" target="#w2391 #w2390"/>
<link ana="ud-syn:root" target="#fiction3.17 #w2391"/>
<link ana="ud-syn:mark" target="#w2393 #w2392"/>
<link ana="ud-syn:xcomp" target="#w2391 #w2393"/>
<link ana="ud-syn:case" target="#w2396 #w2394"/>
<link ana="ud-syn:det" target="#w2396 #w2395"/>
<link ana="ud-syn:obl" target="#w2393 #w2396"/>
<link ana="ud-syn:advmod" target="#w2400 #w2397"/>
<link ana="ud-syn:nsubj_pass" target="#w2400 #w2398"/>
<link ana="ud-syn:aux_pass" target="#w2400 #w2399"/>
<link ana="ud-syn:acl_relcl" target="#w2396 #w2400"/>
<link ana="ud-syn:punct" target="#w2391 #w2401"/>
</linkGrp>
</s>
<s xml:id="fiction3.18">
<w xml:id="w2402" lemma="Nora" pos="PROPN" msd="Number=Sing">Nora</w>
<w xml:id="w2403" lemma="know" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">knew</w>
<w xml:id="w2404" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w2405" lemma="street" pos="NOUN" msd="Number=Sing">street</w>
<w xml:id="w2406" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w2407" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2408" lemma="name" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">named</w>
<pc xml:id="w2409" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2403 #w2402"/>
<link ana="ud-syn:root" target="#fiction3.18 #w2403"/>
<link ana="ud-syn:det" target="#w2405 #w2404"/>
<link ana="ud-syn:obj" target="#w2403 #w2405"/>
<link ana="ud-syn:obj" target="#w2408 #w2406"/>
<link ana="ud-syn:nsubj" target="#w2408 #w2407"/>
<link ana="ud-syn:acl_relcl" target="#w2405 #w2408"/>
<link ana="ud-syn:punct" target="#w2403 #w2409"/>
</linkGrp>
</s>
<s xml:id="fiction3.19">
<w xml:id="w2410" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w2411" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2412" lemma="leave" pos="VERB" msd="Tense=Past|VerbForm=Part">left</w>
<w xml:id="w2413" lemma="that" pos="DET" msd="Number=Sing|PronType=Dem">that</w>
<w xml:id="w2414" lemma="town" pos="NOUN" msd="Number=Sing">town</w>
<w xml:id="w2415" lemma="at" pos="ADP">at</w>
<w xml:id="w2416" lemma="eighteen" pos="NUM" msd="NumForm=Word|NumType=Card">eighteen</w>
<w xml:id="w2417" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2418" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2419" lemma="swear" pos="VERB" msd="Tense=Past|VerbForm=Part">sworn</w>
<w xml:id="w2420" lemma="that" pos="SCONJ">that</w>
<w xml:id="w2421" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w2422" lemma="would" pos="AUX" msd="VerbForm=Fin">would</w>
<w xml:id="w2423" lemma="never" pos="ADV" msd="PronType=Neg">never</w>
<w xml:id="w2424" lemma="go" pos="VERB" msd="VerbForm=Inf">go</w>
<w xml:id="w2425" lemma="back" pos="ADV" join="right">back</w>
<pc xml:id="w2426" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2412 #w2410"/>
<link ana="ud-syn:aux" target="#w2412 #w2411"/>
<link ana="ud-syn:root" target="#fiction3.19 #w2412"/>
<link ana="ud-syn:det" target="#w2414 #w2413"/>
<link ana="ud-syn:obj" target="#w2412 #w2414"/>
<link ana="ud-syn:case" target="#w2416 #w2415"/>
<link ana="ud-syn:obl" target="#w2412 #w2416"/>
<link ana="ud-syn:cc" target="#w2419 #w2417"/>
<link ana="ud-syn:aux" target="#w2419 #w2418"/>
<link ana="ud-syn:conj" target="#w2412 #w2419"/>
<link ana="ud-syn:mark" target="#w2424 #w2420"/>
<link ana="ud-syn:nsubj" target="#w2424 #w2421"/>
<link ana="ud-syn:aux" target="#w2424 #w2422"/>
<link ana="ud-syn:advmod" target="#w2424 #w2423"/>
<link ana="ud-syn:ccomp" target="#w2419 #w2424"/>
<link ana="ud-syn:advmod" target="#w2424 #w2425"/>
<link ana="ud-syn:punct" target="#w2412 #w2426"/>
</linkGrp>
</s>
<s xml:id="fiction3.20">
<pc xml:id="w2427" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2428" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">Is</w>
<w xml:id="w2429" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2430" lemma="pear" pos="NOUN" msd="Number=Sing">pear</w>
<w xml:id="w2431" lemma="tree" pos="NOUN" msd="Number=Sing">tree</w>
<w xml:id="w2432" lemma="still" pos="ADV">still</w>
<w xml:id="w2433" lemma="there" pos="ADV" msd="PronType=Dem" join="right">there</w>
<pc xml:id="w2434" lemma="?" pos="PUNCT" join="right">?</pc>
<pc xml:id="w2435" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w2436" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w2437" lemma="ask" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">asked</w>
<pc xml:id="w2438" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2433 #w2427"/>
<link ana="ud-syn:cop" target="#w2433 #w2428"/>
<link ana="ud-syn:det" target="#w2431 #w2429"/>
<link ana="ud-syn:compound" target="#w2431 #w2430"/>
<link ana="ud-syn:nsubj" target="#w2433 #w2431"/>
<link ana="ud-syn:advmod" target="#w2433 #w2432"/>
<link ana="ud-syn:ccomp" target="#w2437 #w2433"/>
<link ana="ud-syn:punct" target="#w2433 #w2434"/>
<link ana="ud-syn:punct" target="#w2433 #w2435"/>
<link ana="ud-syn:nsubj" target="#w2437 #w2436"/>
<link ana="ud-syn:root" target="#fiction3.20 #w2437"/>
<link ana="ud-syn:punct" target="#w2437 #w2438"/>
</linkGrp>
</s>
<s xml:id="fiction3.21">
<w xml:id="w2439" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2440" lemma="turn" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">turned</w>
<w xml:id="w2441" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2442" lemma="look" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">looked</w>
<w xml:id="w2443" lemma="at" pos="ADP">at</w>
<w xml:id="w2444" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
<w xml:id="w2445" lemma="closely" pos="ADV" join="right">closely</w>
<pc xml:id="w2446" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2440 #w2439"/>
<link ana="ud-syn:root" target="#fiction3.21 #w2440"/>
<link ana="ud-syn:cc" target="#w2442 #w2441"/>
<link ana="ud-syn:conj" target="#w2440 #w2442"/>
<link ana="ud-syn:case" target="#w2444 #w2443"/>
<link ana="ud-syn:obl" target="#w2442 #w2444"/>
<link ana="ud-syn:advmod" target="#w2442 #w2445"/>
<link ana="ud-syn:punct" target="#w2440 #w2446"/>
</linkGrp>
</s>
<s xml:id="fiction3.22">
<pc xml:id="w2447" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2448" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">You</w>
<w xml:id="w2449" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w2450" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2451" lemma="baker" pos="NOUN" msd="Number=Sing" join="right">baker</w>
<w xml:id="w2452" lemma="'s" pos="PART">'s</w>
<w xml:id="w2453" lemma="girl" pos="NOUN" msd="Number=Sing" join="right">girl</w>
<pc xml:id="w2454" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w2455" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w2456" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2457" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">said</w>
<pc xml:id="w2458" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2453 #w2447"/>
<link ana="ud-syn:nsubj" target="#w2453 #w2448"/>
<link ana="ud-syn:cop" target="#w2453 #w2449"/>
<link ana="ud-syn:det" target="#w2451 #w2450"/>
<link ana="ud-syn:nmod_poss" target="#w2453 #w2451"/>
<link ana="ud-syn:case" target="#w2451 #w2452"/>
<link ana="ud-syn:ccomp" target="#w2457 #w2453"/>
<link ana="ud-syn:punct" target="#w2453 #w2454"/>
<link ana="ud-syn:punct" target="#w2453 #w2455"/>
<link ana="ud-syn:nsubj" target="#w2457 #w2456"/>
<link ana="ud-syn:root" target="#fiction3.22 #w2457"/>
<link ana="ud-syn:punct" target="#w2457 #w2458"/>
</linkGrp>
</s>
<s xml:id="fiction3.23">
<pc xml:id="w2459" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2460" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">Your</w>
<w xml:id="w2461" lemma="father" pos="NOUN" msd="Number=Sing">father</w>
<w xml:id="w2462" lemma="set" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">sets</w>
<w xml:id="w2463" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2464" lemma="place" pos="NOUN" msd="Number=Sing">place</w>
<w xml:id="w2465" lemma="for" pos="ADP">for</w>
<w xml:id="w2466" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
<w xml:id="w2467" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w2468" lemma="Sunday" pos="PROPN" msd="Number=Sing" join="right">Sunday</w>
<pc xml:id="w2469" lemma="." pos="PUNCT" join="right">.</pc>
<pc xml:id="w2470" lemma="&quot;" pos="PUNCT">"</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2462 #w2459"/>
<link ana="ud-syn:nmod_poss" target="#w2461 #w2460"/>
<link ana="ud-syn:nsubj" target="#w2462 #w2461"/>
<link ana="ud-syn:root" target="#fiction3.23 #w2462"/>
<link ana="ud-syn:det" target="#w2464 #w2463"/>
<link ana="ud-syn:obj" target="#w2462 #w2464"/>
<link ana="ud-syn:case" target="#w2466 #w2465"/>
<link ana="ud-syn:obl" target="#w2462 #w2466"/>
<link ana="ud-syn:det" target="#w2468 #w2467"/>
<link ana="ud-syn:obl_unmarked" target="#w2462 #w2468"/>
<link ana="ud-syn:punct" target="#w2462 #w2469"/>
<link ana="ud-syn:punct" target="#w2462 #w2470"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction3.24">
<w xml:id="w2471" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w2472" lemma="plough" pos="NOUN" msd="Number=Sing">plough</w>
<w xml:id="w2473" lemma="reach" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">reached</w>
<w xml:id="w2474" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w2475" lemma="at" pos="ADP">at</w>
<w xml:id="w2476" lemma="dawn" pos="NOUN" msd="Number=Sing" join="right">dawn</w>
<pc xml:id="w2477" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2472 #w2471"/>
<link ana="ud-syn:nsubj" target="#w2473 #w2472"/>
<link ana="ud-syn:root" target="#fiction3.24 #w2473"/>
<link ana="ud-syn:obj" target="#w2473 #w2474"/>
<link ana="ud-syn:case" target="#w2476 #w2475"/>
<link ana="ud-syn:obl" target="#w2473 #w2476"/>
<link ana="ud-syn:punct" target="#w2473 #w2477"/>
</linkGrp>
</s>
<s xml:id="fiction3.25">
<w xml:id="w2478" lemma="at" pos="ADP">At</w>
<w xml:id="w2479" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2480" lemma="next" pos="ADJ" msd="Degree=Pos">next</w>
<w xml:id="w2481" lemma="station" pos="NOUN" msd="Number=Sing">station</w>
<w xml:id="w2482" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w2483" lemma="take" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">took</w>
<w xml:id="w2484" lemma="down" pos="ADP">down</w>
<w xml:id="w2485" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
<w xml:id="w2486" lemma="bag" pos="NOUN" msd="Number=Sing" join="right">bag</w>
<pc xml:id="w2487" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2488" lemma="cross" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">crossed</w>
<w xml:id="w2489" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2490" lemma="bridge" pos="NOUN" msd="Number=Sing">bridge</w>
<w xml:id="w2491" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2492" lemma="wait" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">waited</w>
<w xml:id="w2493" lemma="on" pos="ADP">on</w>
<w xml:id="w2494" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2495" lemma="other" pos="ADJ" msd="Degree=Pos">other</w>
<w xml:id="w2496" lemma="platform" pos="NOUN" msd="Number=Sing" join="right">platform</w>
<pc xml:id="w2497" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:case" target="#w2481 #w2478"/>
<link ana="ud-syn:det" target="#w2481 #w2479"/>
<link ana="ud-syn:amod" target="#w2481 #w2480"/>
<link ana="ud-syn:obl" target="#w2483 #w2481"/>
<link ana="ud-syn:nsubj" target="#w2483 #w2482"/>
<link ana="ud-syn:root" target="#fiction3.25 #w2483"/>
<link ana="ud-syn:compound_prt" target="#w2483 #w2484"/>
<link ana="ud-syn:nmod_poss" target="#w2486 #w2485"/>
<link ana="ud-syn:obj" target="#w2483 #w2486"/>
<link ana="ud-syn:punct" target="#w2488 #w2487"/>
<link ana="ud-syn:conj" target="#w2483 #w2488"/>
<link ana="ud-syn:det" target="#w2490 #w2489"/>
<link ana="ud-syn:obj" target="#w2488 #w2490"/>
<link ana="ud-syn:cc" target="#w2492 #w2491"/>
<link ana="ud-syn:conj" target="#w2483 #w2492"/>
<link ana="ud-syn:case" target="#w2496 #w2493"/>
<link ana="ud-syn:det" target="#w2496 #w2494"/>
<link ana="ud-syn:amod" target="#w2496 #w2495"/>
<link ana="ud-syn:obl" target="#w2492 #w2496"/>
<link ana="ud-syn:punct" target="#w2483 #w2497"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="fiction4">
<teiHeader>
<fileDesc><titleStmt><title>The bees</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">fiction</term><term type="year">2017</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="fiction4.1">
<w xml:id="w2498" lemma="when" pos="ADV" msd="PronType=Int">When</w>
<w xml:id="w2499" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2500" lemma="aunt" pos="NOUN" msd="Number=Sing">aunt</w>
<w xml:id="w2501" lemma="die" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">died</w>
<pc xml:id="w2502" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2503" lemma="Felix" pos="PROPN" msd="Number=Sing">Felix</w>
<w xml:id="w2504" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2505" lemma="leave" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">left</w>
<w xml:id="w2506" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2507" lemma="cottage" pos="NOUN" msd="Number=Sing" join="right">cottage</w>
<pc xml:id="w2508" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2509" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2510" lemma="bicycle" pos="NOUN" msd="Number=Sing">bicycle</w>
<w xml:id="w2511" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2512" lemma="nine" pos="NUM" msd="NumForm=Word|NumType=Card">nine</w>
<w xml:id="w2513" lemma="hive" pos="NOUN" msd="Number=Plur">hives</w>
<w xml:id="w2514" lemma="of" pos="ADP">of</w>
<w xml:id="w2515" lemma="bee" pos="NOUN" msd="Number=Plur" join="right">bees</w>
<pc xml:id="w2516" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w2501 #w2498"/>
<link ana="ud-syn:nmod_poss" target="#w2500 #w2499"/>
<link ana="ud-syn:nsubj" target="#w2501 #w2500"/>
<link ana="ud-syn:advcl" target="#w2505 #w2501"/>
<link ana="ud-syn:punct" target="#w2501 #w2502"/>
<link ana="ud-syn:nsubj_pass" target="#w2505 #w2503"/>
<link ana="ud-syn:aux_pass" target="#w2505 #w2504"/>
<link ana="ud-syn:root" target="#fiction4.1 #w2505"/>
<link ana="ud-syn:det" target="#w2507 #w2506"/>
<link ana="ud-syn:obj" target="#w2505 #w2507"/>
<link ana="ud-syn:punct" target="#w2510 #w2508"/>
<link ana="ud-syn:det" target="#w2510 #w2509"/>
<link ana="ud-syn:conj" target="#w2507 #w2510"/>
<link ana="ud-syn:cc" target="#w2513 #w2511"/>
<link ana="ud-syn:nummod" target="#w2513 #w2512"/>
<link ana="ud-syn:conj" target="#w2507 #w2513"/>
<link ana="ud-syn:case" target="#w2515 #w2514"/>
<link ana="ud-syn:nmod" target="#w2513 #w2515"/>
<link ana="ud-syn:punct" target="#w2505 #w2516"/>
</linkGrp>
</s>
<s xml:id="fiction4.2">
<w xml:id="w2517" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2518" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2519" lemma="spend" pos="VERB" msd="Tense=Past|VerbForm=Part">spent</w>
<w xml:id="w2520" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2521" lemma="life" pos="NOUN" msd="Number=Sing">life</w>
<w xml:id="w2522" lemma="in" pos="ADP">in</w>
<w xml:id="w2523" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w2524" lemma="office" pos="NOUN" msd="Number=Sing">office</w>
<w xml:id="w2525" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2526" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2527" lemma="afraid" pos="ADJ" msd="Degree=Pos">afraid</w>
<w xml:id="w2528" lemma="of" pos="ADP">of</w>
<w xml:id="w2529" lemma="most" pos="ADJ" msd="Degree=Sup">most</w>
<w xml:id="w2530" lemma="animal" pos="NOUN" msd="Number=Plur" join="right">animals</w>
<pc xml:id="w2531" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2519 #w2517"/>
<link ana="ud-syn:aux" target="#w2519 #w2518"/>
<link ana="ud-syn:root" target="#fiction4.2 #w2519"/>
<link ana="ud-syn:nmod_poss" target="#w2521 #w2520"/>
<link ana="ud-syn:obj" target="#w2519 #w2521"/>
<link ana="ud-syn:case" target="#w2524 #w2522"/>
<link ana="ud-syn:det" target="#w2524 #w2523"/>
<link ana="ud-syn:obl" target="#w2519 #w2524"/>
<link ana="ud-syn:cc" target="#w2527 #w2525"/>
<link ana="ud-syn:cop" target="#w2527 #w2526"/>
<link ana="ud-syn:conj" target="#w2519 #w2527"/>
<link ana="ud-syn:case" target="#w2530 #w2528"/>
<link ana="ud-syn:amod" target="#w2530 #w2529"/>
<link ana="ud-syn:obl" target="#w2527 #w2530"/>
<link ana="ud-syn:punct" target="#w2519 #w2531"/>
</linkGrp>
</s>
<s xml:id="fiction4.3">
<w xml:id="w2532" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2533" lemma="mean" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">meant</w>
<w xml:id="w2534" lemma="to" pos="PART">to</w>
<w xml:id="w2535" lemma="sell" pos="VERB" msd="VerbForm=Inf">sell</w>
<w xml:id="w2536" lemma="everything" pos="PRON" msd="Number=Sing|PronType=Tot">everything</w>
<w xml:id="w2537" lemma="by" pos="ADP">by</w>
<w xml:id="w2538" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2539" lemma="end" pos="NOUN" msd="Number=Sing">end</w>
<w xml:id="w2540" lemma="of" pos="ADP">of</w>
<w xml:id="w2541" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2542" lemma="week" pos="NOUN" msd="Number=Sing" join="right">week</w>
<pc xml:id="w2543" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2533 #w2532"/>
<link ana="ud-syn:root" target="#fiction4.3 #w2533"/>
<link ana="ud-syn:mark" target="#w2535 #w2534"/>
<link ana="ud-syn:xcomp" target="#w2533 #w2535"/>
<link ana="ud-syn:obj" target="#w2535 #w2536"/>
<link ana="ud-syn:case" target="#w2539 #w2537"/>
<link ana="ud-syn:det" target="#w2539 #w2538"/>
<link ana="ud-syn:obl" target="#w2535 #w2539"/>
<link ana="ud-syn:case" target="#w2542 #w2540"/>
<link ana="ud-syn:det" target="#w2542 #w2541"/>
<link ana="ud-syn:nmod" target="#w2539 #w2542"/>
<link ana="ud-syn:punct" target="#w2533 #w2543"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction4.4">
<w xml:id="w2544" lemma="on" pos="ADP">On</w>
<w xml:id="w2545" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2546" lemma="first" pos="ADJ" msd="Degree=Pos|NumForm=Word|NumType=Ord">first</w>
<w xml:id="w2547" lemma="morning" pos="NOUN" msd="Number=Sing">morning</w>
<w xml:id="w2548" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2549" lemma="girl" pos="NOUN" msd="Number=Sing">girl</w>
<w xml:id="w2550" lemma="look" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">looked</w>
<w xml:id="w2551" lemma="over" pos="ADP">over</w>
<w xml:id="w2552" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2553" lemma="wall" pos="NOUN" msd="Number=Sing" join="right">wall</w>
<pc xml:id="w2554" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:case" target="#w2547 #w2544"/>
<link ana="ud-syn:det" target="#w2547 #w2545"/>
<link ana="ud-syn:amod" target="#w2547 #w2546"/>
<link ana="ud-syn:obl" target="#w2550 #w2547"/>
<link ana="ud-syn:det" target="#w2549 #w2548"/>
<link ana="ud-syn:nsubj" target="#w2550 #w2549"/>
<link ana="ud-syn:root" target="#fiction4.4 #w2550"/>
<link ana="ud-syn:case" target="#w2553 #w2551"/>
<link ana="ud-syn:det" target="#w2553 #w2552"/>
<link ana="ud-syn:obl" target="#w2550 #w2553"/>
<link ana="ud-syn:punct" target="#w2550 #w2554"/>
</linkGrp>
</s>
<s xml:id="fiction4.5">
<pc xml:id="w2555" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2556" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">Have</w>
<w xml:id="w2557" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w2558" lemma="tell" pos="VERB" msd="Tense=Past|VerbForm=Part">told</w>
<w xml:id="w2559" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w2560" lemma="yet" pos="ADV" join="right">yet</w>
<pc xml:id="w2561" lemma="?" pos="PUNCT" join="right">?</pc>
<pc xml:id="w2562" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w2563" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w2564" lemma="ask" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">asked</w>
<pc xml:id="w2565" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2558 #w2555"/>
<link ana="ud-syn:aux" target="#w2558 #w2556"/>
<link ana="ud-syn:nsubj" target="#w2558 #w2557"/>
<link ana="ud-syn:ccomp" target="#w2564 #w2558"/>
<link ana="ud-syn:iobj" target="#w2558 #w2559"/>
<link ana="ud-syn:advmod" target="#w2558 #w2560"/>
<link ana="ud-syn:punct" target="#w2558 #w2561"/>
<link ana="ud-syn:punct" target="#w2558 #w2562"/>
<link ana="ud-syn:nsubj" target="#w2564 #w2563"/>
<link ana="ud-syn:root" target="#fiction4.5 #w2564"/>
<link ana="ud-syn:punct" target="#w2564 #w2565"/>
</linkGrp>
</s>
<s xml:id="fiction4.6">
<w xml:id="w2566" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2567" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">did</w>
<w xml:id="w2568" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w2569" lemma="understand" pos="VERB" msd="VerbForm=Inf" join="right">understand</w>
<pc xml:id="w2570" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2569 #w2566"/>
<link ana="ud-syn:aux" target="#w2569 #w2567"/>
<link ana="ud-syn:advmod" target="#w2569 #w2568"/>
<link ana="ud-syn:root" target="#fiction4.6 #w2569"/>
<link ana="ud-syn:punct" target="#w2569 #w2570"/>
</linkGrp>
</s>
<s xml:id="fiction4.7">
<w xml:id="w2571" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w2572" lemma="explain" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">explained</w>
<w xml:id="w2573" lemma="that" pos="SCONJ">that</w>
<w xml:id="w2574" lemma="bee" pos="NOUN" msd="Number=Plur">bees</w>
<w xml:id="w2575" lemma="must" pos="AUX" msd="VerbForm=Fin">must</w>
<w xml:id="w2576" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w2577" lemma="tell" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">told</w>
<w xml:id="w2578" lemma="about" pos="ADP">about</w>
<w xml:id="w2579" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2580" lemma="death" pos="NOUN" msd="Number=Sing" join="right">death</w>
<pc xml:id="w2581" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2582" lemma="or" pos="CCONJ">or</w>
<w xml:id="w2583" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w2584" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w2585" lemma="leave" pos="VERB" msd="VerbForm=Inf" join="right">leave</w>
<pc xml:id="w2586" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2572 #w2571"/>
<link ana="ud-syn:root" target="#fiction4.7 #w2572"/>
<link ana="ud-syn:mark" target="#w2577 #w2573"/>
<link ana="ud-syn:nsubj_pass" target="#w2577 #w2574"/>
<link ana="ud-syn:aux" target="#w2577 #w2575"/>
<link ana="ud-syn:aux_pass" target="#w2577 #w2576"/>
<link ana="ud-syn:ccomp" target="#w2572 #w2577"/>
<link ana="ud-syn:case" target="#w2580 #w2578"/>
<link ana="ud-syn:det" target="#w2580 #w2579"/>
<link ana="ud-syn:obl" target="#w2577 #w2580"/>
<link ana="ud-syn:punct" target="#w2585 #w2581"/>
<link ana="ud-syn:cc" target="#w2585 #w2582"/>
<link ana="ud-syn:nsubj" target="#w2585 #w2583"/>
<link ana="ud-syn:aux" target="#w2585 #w2584"/>
<link ana="ud-syn:conj" target="#w2577 #w2585"/>
<link ana="ud-syn:punct" target="#w2572 #w2586"/>
</linkGrp>
</s>
<s xml:id="fiction4.8">
<w xml:id="w2587" lemma="Felix" pos="PROPN" msd="Number=Sing">Felix</w>
<w xml:id="w2588" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w2589" lemma="that" pos="SCONJ">that</w>
<w xml:id="w2590" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2591" lemma="would" pos="AUX" msd="VerbForm=Fin">would</w>
<w xml:id="w2592" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w2593" lemma="glad" pos="ADJ" msd="Degree=Pos">glad</w>
<w xml:id="w2594" lemma="if" pos="SCONJ">if</w>
<w xml:id="w2595" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w2596" lemma="do" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin" join="right">did</w>
<pc xml:id="w2597" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2588 #w2587"/>
<link ana="ud-syn:root" target="#fiction4.8 #w2588"/>
<link ana="ud-syn:mark" target="#w2593 #w2589"/>
<link ana="ud-syn:nsubj" target="#w2593 #w2590"/>
<link ana="ud-syn:aux" target="#w2593 #w2591"/>
<link ana="ud-syn:cop" target="#w2593 #w2592"/>
<link ana="ud-syn:ccomp" target="#w2588 #w2593"/>
<link ana="ud-syn:mark" target="#w2596 #w2594"/>
<link ana="ud-syn:nsubj" target="#w2596 #w2595"/>
<link ana="ud-syn:advcl" target="#w2593 #w2596"/>
<link ana="ud-syn:punct" target="#w2588 #w2597"/>
</linkGrp>
</s>
<s xml:id="fiction4.9">
<w xml:id="w2598" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w2599" lemma="girl" pos="NOUN" msd="Number=Sing">girl</w>
<w xml:id="w2600" lemma="stare" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">stared</w>
<w xml:id="w2601" lemma="at" pos="ADP">at</w>
<w xml:id="w2602" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
<w xml:id="w2603" lemma="until" pos="SCONJ">until</w>
<w xml:id="w2604" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2605" lemma="put" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">put</w>
<w xml:id="w2606" lemma="down" pos="ADP">down</w>
<w xml:id="w2607" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2608" lemma="cup" pos="NOUN" msd="Number=Sing" join="right">cup</w>
<pc xml:id="w2609" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2599 #w2598"/>
<link ana="ud-syn:nsubj" target="#w2600 #w2599"/>
<link ana="ud-syn:root" target="#fiction4.9 #w2600"/>
<link ana="ud-syn:case" target="#w2602 #w2601"/>
<link ana="ud-syn:obl" target="#w2600 #w2602"/>
<link ana="ud-syn:mark" target="#w2605 #w2603"/>
<link ana="ud-syn:nsubj" target="#w2605 #w2604"/>
<link ana="ud-syn:advcl" target="#w2600 #w2605"/>
<link ana="ud-syn:compound_prt" target="#w2605 #w2606"/>
<link ana="ud-syn:nmod_poss" target="#w2608 #w2607"/>
<link ana="ud-syn:obj" target="#w2605 #w2608"/>
<link ana="ud-syn:punct" target="#w2600 #w2609"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction4.10">
<w xml:id="w2610" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2611" lemma="walk" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">walked</w>
<w xml:id="w2612" lemma="across" pos="ADP">across</w>
<w xml:id="w2613" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2614" lemma="wet" pos="ADJ" msd="Degree=Pos">wet</w>
<w xml:id="w2615" lemma="grass" pos="NOUN" msd="Number=Sing">grass</w>
<w xml:id="w2616" lemma="in" pos="ADP">in</w>
<w xml:id="w2617" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2618" lemma="good" pos="ADJ" msd="Degree=Sup">best</w>
<w xml:id="w2619" lemma="shoe" pos="NOUN" msd="Number=Plur" join="right">shoes</w>
<pc xml:id="w2620" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2611 #w2610"/>
<link ana="ud-syn:root" target="#fiction4.10 #w2611"/>
<link ana="ud-syn:case" target="#w2615 #w2612"/>
<link ana="ud-syn:det" target="#w2615 #w2613"/>
<link ana="ud-syn:amod" target="#w2615 #w2614"/>
<link ana="ud-syn:obl" target="#w2611 #w2615"/>
<link ana="ud-syn:case" target="#w2619 #w2616"/>
<link ana="ud-syn:nmod_poss" target="#w2619 #w2617"/>
<link ana="ud-syn:amod" target="#w2619 #w2618"/>
<link ana="ud-syn:obl" target="#w2611 #w2619"/>
<link ana="ud-syn:punct" target="#w2611 #w2620"/>
</linkGrp>
</s>
<s xml:id="fiction4.11">
<w xml:id="w2621" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w2622" lemma="hive" pos="NOUN" msd="Number=Plur">hives</w>
<w xml:id="w2623" lemma="stand" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">stood</w>
<w xml:id="w2624" lemma="under" pos="ADP">under</w>
<w xml:id="w2625" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2626" lemma="lime" pos="NOUN" msd="Number=Sing">lime</w>
<w xml:id="w2627" lemma="tree" pos="NOUN" msd="Number=Sing" join="right">tree</w>
<pc xml:id="w2628" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2629" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2630" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2631" lemma="sound" pos="NOUN" msd="Number=Sing">sound</w>
<w xml:id="w2632" lemma="rise" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">rose</w>
<w xml:id="w2633" lemma="from" pos="ADP">from</w>
<w xml:id="w2634" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w2635" lemma="like" pos="ADP">like</w>
<w xml:id="w2636" lemma="steam" pos="NOUN" msd="Number=Sing" join="right">steam</w>
<pc xml:id="w2637" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2622 #w2621"/>
<link ana="ud-syn:nsubj" target="#w2623 #w2622"/>
<link ana="ud-syn:root" target="#fiction4.11 #w2623"/>
<link ana="ud-syn:case" target="#w2627 #w2624"/>
<link ana="ud-syn:det" target="#w2627 #w2625"/>
<link ana="ud-syn:compound" target="#w2627 #w2626"/>
<link ana="ud-syn:obl" target="#w2623 #w2627"/>
<link ana="ud-syn:punct" target="#w2632 #w2628"/>
<link ana="ud-syn:cc" target="#w2632 #w2629"/>
<link ana="ud-syn:det" target="#w2631 #w2630"/>
<link ana="ud-syn:nsubj" target="#w2632 #w2631"/>
<link ana="ud-syn:conj" target="#w2623 #w2632"/>
<link ana="ud-syn:case" target="#w2634 #w2633"/>
<link ana="ud-syn:obl" target="#w2632 #w2634"/>
<link ana="ud-syn:case" target="#w2636 #w2635"/>
<link ana="ud-syn:obl" target="#w2632 #w2636"/>
<link ana="ud-syn:punct" target="#w2623 #w2637"/>
</linkGrp>
</s>
<s xml:id="fiction4.12">
<w xml:id="w2638" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2639" lemma="knock" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">knocked</w>
<w xml:id="w2640" lemma="on" pos="ADP">on</w>
<w xml:id="w2641" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2642" lemma="near" pos="ADJ" msd="Degree=Sup">nearest</w>
<w xml:id="w2643" lemma="roof" pos="NOUN" msd="Number=Sing">roof</w>
<w xml:id="w2644" lemma="with" pos="ADP">with</w>
<w xml:id="w2645" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2646" lemma="door" pos="NOUN" msd="Number=Sing">door</w>
<w xml:id="w2647" lemma="key" pos="NOUN" msd="Number=Sing" join="right">key</w>
<pc xml:id="w2648" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2649" lemma="as" pos="SCONJ">as</w>
<w xml:id="w2650" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w2651" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2652" lemma="show" pos="VERB" msd="Tense=Past|VerbForm=Part">shown</w>
<w xml:id="w2653" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs" join="right">him</w>
<pc xml:id="w2654" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2639 #w2638"/>
<link ana="ud-syn:root" target="#fiction4.12 #w2639"/>
<link ana="ud-syn:case" target="#w2643 #w2640"/>
<link ana="ud-syn:det" target="#w2643 #w2641"/>
<link ana="ud-syn:amod" target="#w2643 #w2642"/>
<link ana="ud-syn:obl" target="#w2639 #w2643"/>
<link ana="ud-syn:case" target="#w2647 #w2644"/>
<link ana="ud-syn:det" target="#w2647 #w2645"/>
<link ana="ud-syn:compound" target="#w2647 #w2646"/>
<link ana="ud-syn:obl" target="#w2639 #w2647"/>
<link ana="ud-syn:punct" target="#w2652 #w2648"/>
<link ana="ud-syn:mark" target="#w2652 #w2649"/>
<link ana="ud-syn:nsubj" target="#w2652 #w2650"/>
<link ana="ud-syn:aux" target="#w2652 #w2651"/>
<link ana="ud-syn:advcl" target="#w2639 #w2652"/>
<link ana="ud-syn:iobj" target="#w2652 #w2653"/>
<link ana="ud-syn:punct" target="#w2639 #w2654"/>
</linkGrp>
</s>
<s xml:id="fiction4.13">
<pc xml:id="w2655" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2656" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">My</w>
<w xml:id="w2657" lemma="aunt" pos="NOUN" msd="Number=Sing">aunt</w>
<w xml:id="w2658" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w2659" lemma="dead" pos="ADJ" msd="Degree=Pos" join="right">dead</w>
<pc xml:id="w2660" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w2661" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w2662" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2663" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">said</w>
<pc xml:id="w2664" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2659 #w2655"/>
<link ana="ud-syn:nmod_poss" target="#w2657 #w2656"/>
<link ana="ud-syn:nsubj" target="#w2659 #w2657"/>
<link ana="ud-syn:cop" target="#w2659 #w2658"/>
<link ana="ud-syn:ccomp" target="#w2663 #w2659"/>
<link ana="ud-syn:punct" target="#w2659 #w2660"/>
<link ana="ud-syn:punct" target="#w2659 #w2661"/>
<link ana="ud-syn:nsubj" target="#w2663 #w2662"/>
<link ana="ud-syn:root" target="#fiction4.13 #w2663"/>
<link ana="ud-syn:punct" target="#w2663 #w2664"/>
</linkGrp>
</s>
<s xml:id="fiction4.14">
<w xml:id="w2665" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">It</w>
<w xml:id="w2666" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2667" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2668" lemma="first" pos="ADJ" msd="Degree=Pos|NumForm=Word|NumType=Ord">first</w>
<w xml:id="w2669" lemma="time" pos="NOUN" msd="Number=Sing">time</w>
<w xml:id="w2670" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w2671" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2672" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2673" lemma="say" pos="VERB" msd="Tense=Past|VerbForm=Part">said</w>
<w xml:id="w2674" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w2675" lemma="aloud" pos="ADV" join="right">aloud</w>
<pc xml:id="w2676" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2677" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2678" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2679" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">found</w>
<w xml:id="w2680" lemma="that" pos="SCONJ">that</w>
<w xml:id="w2681" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2682" lemma="could" pos="AUX" msd="VerbForm=Fin">could</w>
<w xml:id="w2683" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w2684" lemma="go" pos="VERB" msd="VerbForm=Inf">go</w>
<w xml:id="w2685" lemma="on" pos="ADP" join="right">on</w>
<pc xml:id="w2686" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2669 #w2665"/>
<link ana="ud-syn:cop" target="#w2669 #w2666"/>
<link ana="ud-syn:det" target="#w2669 #w2667"/>
<link ana="ud-syn:amod" target="#w2669 #w2668"/>
<link ana="ud-syn:root" target="#fiction4.14 #w2669"/>
<link ana="ud-syn:obl_unmarked" target="#w2673 #w2670"/>
<link ana="ud-syn:nsubj" target="#w2673 #w2671"/>
<link ana="ud-syn:aux" target="#w2673 #w2672"/>
<link ana="ud-syn:acl_relcl" target="#w2669 #w2673"/>
<link ana="ud-syn:obj" target="#w2673 #w2674"/>
<link ana="ud-syn:advmod" target="#w2673 #w2675"/>
<link ana="ud-syn:punct" target="#w2679 #w2676"/>
<link ana="ud-syn:cc" target="#w2679 #w2677"/>
<link ana="ud-syn:nsubj" target="#w2679 #w2678"/>
<link ana="ud-syn:conj" target="#w2669 #w2679"/>
<link ana="ud-syn:mark" target="#w2684 #w2680"/>
<link ana="ud-syn:nsubj" target="#w2684 #w2681"/>
<link ana="ud-syn:aux" target="#w2684 #w2682"/>
<link ana="ud-syn:advmod" target="#w2684 #w2683"/>
<link ana="ud-syn:ccomp" target="#w2679 #w2684"/>
<link ana="ud-syn:compound_prt" target="#w2684 #w2685"/>
<link ana="ud-syn:punct" target="#w2669 #w2686"/>
</linkGrp>
</s>
<s xml:id="fiction4.15">
<w xml:id="w2687" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w2688" lemma="bee" pos="NOUN" msd="Number=Sing">bee</w>
<w xml:id="w2689" lemma="land" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">landed</w>
<w xml:id="w2690" lemma="on" pos="ADP">on</w>
<w xml:id="w2691" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2692" lemma="back" pos="NOUN" msd="Number=Sing">back</w>
<w xml:id="w2693" lemma="of" pos="ADP">of</w>
<w xml:id="w2694" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2695" lemma="hand" pos="NOUN" msd="Number=Sing" join="right">hand</w>
<pc xml:id="w2696" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2688 #w2687"/>
<link ana="ud-syn:nsubj" target="#w2689 #w2688"/>
<link ana="ud-syn:root" target="#fiction4.15 #w2689"/>
<link ana="ud-syn:case" target="#w2692 #w2690"/>
<link ana="ud-syn:det" target="#w2692 #w2691"/>
<link ana="ud-syn:obl" target="#w2689 #w2692"/>
<link ana="ud-syn:case" target="#w2695 #w2693"/>
<link ana="ud-syn:nmod_poss" target="#w2695 #w2694"/>
<link ana="ud-syn:nmod" target="#w2692 #w2695"/>
<link ana="ud-syn:punct" target="#w2689 #w2696"/>
</linkGrp>
</s>
<s xml:id="fiction4.16">
<w xml:id="w2697" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">It</w>
<w xml:id="w2698" lemma="walk" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">walked</w>
<w xml:id="w2699" lemma="round" pos="ADP">round</w>
<w xml:id="w2700" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2701" lemma="thumb" pos="NOUN" msd="Number=Sing" join="right">thumb</w>
<pc xml:id="w2702" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2703" lemma="clean" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">cleaned</w>
<w xml:id="w2704" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">its</w>
<w xml:id="w2705" lemma="face" pos="NOUN" msd="Number=Sing">face</w>
<w xml:id="w2706" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2707" lemma="fly" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">flew</w>
<w xml:id="w2708" lemma="away" pos="ADV" join="right">away</w>
<pc xml:id="w2709" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2698 #w2697"/>
<link ana="ud-syn:root" target="#fiction4.16 #w2698"/>
<link ana="ud-syn:case" target="#w2701 #w2699"/>
<link ana="ud-syn:nmod_poss" target="#w2701 #w2700"/>
<link ana="ud-syn:obl" target="#w2698 #w2701"/>
<link ana="ud-syn:punct" target="#w2703 #w2702"/>
<link ana="ud-syn:conj" target="#w2698 #w2703"/>
<link ana="ud-syn:nmod_poss" target="#w2705 #w2704"/>
<link ana="ud-syn:obj" target="#w2703 #w2705"/>
<link ana="ud-syn:cc" target="#w2707 #w2706"/>
<link ana="ud-syn:conj" target="#w2698 #w2707"/>
<link ana="ud-syn:advmod" target="#w2707 #w2708"/>
<link ana="ud-syn:punct" target="#w2698 #w2709"/>
</linkGrp>
</s>
<s xml:id="fiction4.17">
<w xml:id="w2710" lemma="when" pos="ADV" msd="PronType=Int">When</w>
<w xml:id="w2711" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2712" lemma="turn" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">turned</w>
<w xml:id="w2713" lemma="round" pos="ADV" join="right">round</w>
<pc xml:id="w2714" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2715" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2716" lemma="girl" pos="NOUN" msd="Number=Sing">girl</w>
<w xml:id="w2717" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2718" lemma="go" pos="VERB" msd="Tense=Past|VerbForm=Part" join="right">gone</w>
<pc xml:id="w2719" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w2712 #w2710"/>
<link ana="ud-syn:nsubj" target="#w2712 #w2711"/>
<link ana="ud-syn:advcl" target="#w2718 #w2712"/>
<link ana="ud-syn:advmod" target="#w2712 #w2713"/>
<link ana="ud-syn:punct" target="#w2712 #w2714"/>
<link ana="ud-syn:det" target="#w2716 #w2715"/>
<link ana="ud-syn:nsubj" target="#w2718 #w2716"/>
<link ana="ud-syn:aux" target="#w2718 #w2717"/>
<link ana="ud-syn:root" target="#fiction4.17 #w2718"/>
<link ana="ud-syn:punct" target="#w2718 #w2719"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction4.18">
<w xml:id="w2720" lemma="that" pos="DET" msd="Number=Sing|PronType=Dem">That</w>
<w xml:id="w2721" lemma="evening" pos="NOUN" msd="Number=Sing">evening</w>
<w xml:id="w2722" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2723" lemma="open" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">opened</w>
<w xml:id="w2724" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2725" lemma="notebook" pos="NOUN" msd="Number=Sing">notebook</w>
<w xml:id="w2726" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w2727" lemma="lie" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lay</w>
<w xml:id="w2728" lemma="by" pos="ADP">by</w>
<w xml:id="w2729" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2730" lemma="bed" pos="NOUN" msd="Number=Sing" join="right">bed</w>
<pc xml:id="w2731" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2721 #w2720"/>
<link ana="ud-syn:obl_unmarked" target="#w2723 #w2721"/>
<link ana="ud-syn:nsubj" target="#w2723 #w2722"/>
<link ana="ud-syn:root" target="#fiction4.18 #w2723"/>
<link ana="ud-syn:det" target="#w2725 #w2724"/>
<link ana="ud-syn:obj" target="#w2723 #w2725"/>
<link ana="ud-syn:nsubj" target="#w2727 #w2726"/>
<link ana="ud-syn:acl_relcl" target="#w2725 #w2727"/>
<link ana="ud-syn:case" target="#w2730 #w2728"/>
<link ana="ud-syn:det" target="#w2730 #w2729"/>
<link ana="ud-syn:obl" target="#w2727 #w2730"/>
<link ana="ud-syn:punct" target="#w2723 #w2731"/>
</linkGrp>
</s>
<s xml:id="fiction4.19">
<w xml:id="w2732" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">His</w>
<w xml:id="w2733" lemma="aunt" pos="NOUN" msd="Number=Sing">aunt</w>
<w xml:id="w2734" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2735" lemma="write" pos="VERB" msd="Tense=Past|VerbForm=Part">written</w>
<w xml:id="w2736" lemma="in" pos="ADP">in</w>
<w xml:id="w2737" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w2738" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w2739" lemma="day" pos="NOUN" msd="Number=Sing">day</w>
<w xml:id="w2740" lemma="for" pos="ADP">for</w>
<w xml:id="w2741" lemma="forty" pos="NUM" msd="NumForm=Word|NumType=Card">forty</w>
<w xml:id="w2742" lemma="year" pos="NOUN" msd="Number=Plur" join="right">years</w>
<pc xml:id="w2743" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w2733 #w2732"/>
<link ana="ud-syn:nsubj" target="#w2735 #w2733"/>
<link ana="ud-syn:aux" target="#w2735 #w2734"/>
<link ana="ud-syn:root" target="#fiction4.19 #w2735"/>
<link ana="ud-syn:case" target="#w2737 #w2736"/>
<link ana="ud-syn:obl" target="#w2735 #w2737"/>
<link ana="ud-syn:det" target="#w2739 #w2738"/>
<link ana="ud-syn:obl_unmarked" target="#w2735 #w2739"/>
<link ana="ud-syn:case" target="#w2742 #w2740"/>
<link ana="ud-syn:nummod" target="#w2742 #w2741"/>
<link ana="ud-syn:obl" target="#w2735 #w2742"/>
<link ana="ud-syn:punct" target="#w2735 #w2743"/>
</linkGrp>
</s>
<s xml:id="fiction4.20">
<w xml:id="w2744" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w2745" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2746" lemma="record" pos="VERB" msd="Tense=Past|VerbForm=Part">recorded</w>
<w xml:id="w2747" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2748" lemma="weather" pos="NOUN" msd="Number=Sing" join="right">weather</w>
<pc xml:id="w2749" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2750" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2751" lemma="flower" pos="NOUN" msd="Number=Plur">flowers</w>
<w xml:id="w2752" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2753" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2754" lemma="weight" pos="NOUN" msd="Number=Sing">weight</w>
<w xml:id="w2755" lemma="of" pos="ADP">of</w>
<w xml:id="w2756" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2757" lemma="honey" pos="NOUN" msd="Number=Sing" join="right">honey</w>
<pc xml:id="w2758" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2746 #w2744"/>
<link ana="ud-syn:aux" target="#w2746 #w2745"/>
<link ana="ud-syn:root" target="#fiction4.20 #w2746"/>
<link ana="ud-syn:det" target="#w2748 #w2747"/>
<link ana="ud-syn:obj" target="#w2746 #w2748"/>
<link ana="ud-syn:punct" target="#w2751 #w2749"/>
<link ana="ud-syn:det" target="#w2751 #w2750"/>
<link ana="ud-syn:conj" target="#w2748 #w2751"/>
<link ana="ud-syn:cc" target="#w2754 #w2752"/>
<link ana="ud-syn:det" target="#w2754 #w2753"/>
<link ana="ud-syn:conj" target="#w2748 #w2754"/>
<link ana="ud-syn:case" target="#w2757 #w2755"/>
<link ana="ud-syn:det" target="#w2757 #w2756"/>
<link ana="ud-syn:nmod" target="#w2754 #w2757"/>
<link ana="ud-syn:punct" target="#w2746 #w2758"/>
</linkGrp>
</s>
<s xml:id="fiction4.21">
<w xml:id="w2759" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">His</w>
<w xml:id="w2760" lemma="own" pos="ADJ" msd="Degree=Pos">own</w>
<w xml:id="w2761" lemma="name" pos="NOUN" msd="Number=Sing">name</w>
<w xml:id="w2762" lemma="appear" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">appeared</w>
<w xml:id="w2763" lemma="each" pos="DET" msd="PronType=Tot">each</w>
<w xml:id="w2764" lemma="August" pos="PROPN" msd="Number=Sing" join="right">August</w>
<pc xml:id="w2765" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2766" lemma="beside" pos="ADP">beside</w>
<w xml:id="w2767" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2768" lemma="promise" pos="NOUN" msd="Number=Sing">promise</w>
<w xml:id="w2769" lemma="to" pos="PART">to</w>
<w xml:id="w2770" lemma="visit" pos="VERB" msd="VerbForm=Inf" join="right">visit</w>
<pc xml:id="w2771" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w2761 #w2759"/>
<link ana="ud-syn:amod" target="#w2761 #w2760"/>
<link ana="ud-syn:nsubj" target="#w2762 #w2761"/>
<link ana="ud-syn:root" target="#fiction4.21 #w2762"/>
<link ana="ud-syn:det" target="#w2764 #w2763"/>
<link ana="ud-syn:obl_unmarked" target="#w2762 #w2764"/>
<link ana="ud-syn:punct" target="#w2768 #w2765"/>
<link ana="ud-syn:case" target="#w2768 #w2766"/>
<link ana="ud-syn:det" target="#w2768 #w2767"/>
<link ana="ud-syn:obl" target="#w2762 #w2768"/>
<link ana="ud-syn:mark" target="#w2770 #w2769"/>
<link ana="ud-syn:acl" target="#w2768 #w2770"/>
<link ana="ud-syn:punct" target="#w2762 #w2771"/>
</linkGrp>
</s>
<s xml:id="fiction4.22">
<w xml:id="w2772" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2773" lemma="read" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">read</w>
<w xml:id="w2774" lemma="until" pos="SCONJ">until</w>
<w xml:id="w2775" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2776" lemma="light" pos="NOUN" msd="Number=Sing">light</w>
<w xml:id="w2777" lemma="fail" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">failed</w>
<pc xml:id="w2778" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2779" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2780" lemma="then" pos="ADV" msd="PronType=Dem">then</w>
<w xml:id="w2781" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2782" lemma="go" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">went</w>
<w xml:id="w2783" lemma="to" pos="PART">to</w>
<w xml:id="w2784" lemma="look" pos="VERB" msd="VerbForm=Inf">look</w>
<w xml:id="w2785" lemma="for" pos="ADP">for</w>
<w xml:id="w2786" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2787" lemma="candle" pos="NOUN" msd="Number=Sing" join="right">candle</w>
<pc xml:id="w2788" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2773 #w2772"/>
<link ana="ud-syn:root" target="#fiction4.22 #w2773"/>
<link ana="ud-syn:mark" target="#w2777 #w2774"/>
<link ana="ud-syn:det" target="#w2776 #w2775"/>
<link ana="ud-syn:nsubj" target="#w2777 #w2776"/>
<link ana="ud-syn:advcl" target="#w2773 #w2777"/>
<link ana="ud-syn:punct" target="#w2782 #w2778"/>
<link ana="ud-syn:cc" target="#w2782 #w2779"/>
<link ana="ud-syn:advmod" target="#w2782 #w2780"/>
<link ana="ud-syn:nsubj" target="#w2782 #w2781"/>
<link ana="ud-syn:conj" target="#w2773 #w2782"/>
<link ana="ud-syn:mark" target="#w2784 #w2783"/>
<link ana="ud-syn:advcl" target="#w2782 #w2784"/>
<link ana="ud-syn:case" target="#w2787 #w2785"/>
<link ana="ud-syn:det" target="#w2787 #w2786"/>
<link ana="ud-syn:obl" target="#w2784 #w2787"/>
<link ana="ud-syn:punct" target="#w2773 #w2788"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction4.23">
<w xml:id="w2789" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w2790" lemma="agent" pos="NOUN" msd="Number=Sing">agent</w>
<w xml:id="w2791" lemma="ring" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">rang</w>
<w xml:id="w2792" lemma="on" pos="ADP">on</w>
<w xml:id="w2793" lemma="Friday" pos="PROPN" msd="Number=Sing">Friday</w>
<w xml:id="w2794" lemma="to" pos="PART">to</w>
<w xml:id="w2795" lemma="say" pos="VERB" msd="VerbForm=Inf">say</w>
<w xml:id="w2796" lemma="that" pos="SCONJ">that</w>
<w xml:id="w2797" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w2798" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2799" lemma="find" pos="VERB" msd="Tense=Past|VerbForm=Part">found</w>
<w xml:id="w2800" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2801" lemma="buyer" pos="NOUN" msd="Number=Sing" join="right">buyer</w>
<pc xml:id="w2802" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2790 #w2789"/>
<link ana="ud-syn:nsubj" target="#w2791 #w2790"/>
<link ana="ud-syn:root" target="#fiction4.23 #w2791"/>
<link ana="ud-syn:case" target="#w2793 #w2792"/>
<link ana="ud-syn:obl" target="#w2791 #w2793"/>
<link ana="ud-syn:mark" target="#w2795 #w2794"/>
<link ana="ud-syn:advcl" target="#w2791 #w2795"/>
<link ana="ud-syn:mark" target="#w2799 #w2796"/>
<link ana="ud-syn:nsubj" target="#w2799 #w2797"/>
<link ana="ud-syn:aux" target="#w2799 #w2798"/>
<link ana="ud-syn:ccomp" target="#w2795 #w2799"/>
<link ana="ud-syn:det" target="#w2801 #w2800"/>
<link ana="ud-syn:obj" target="#w2799 #w2801"/>
<link ana="ud-syn:punct" target="#w2791 #w2802"/>
</linkGrp>
</s>
<s xml:id="fiction4.24">
<w xml:id="w2803" lemma="Felix" pos="PROPN" msd="Number=Sing">Felix</w>
<w xml:id="w2804" lemma="could" pos="AUX" msd="VerbForm=Fin">could</w>
<w xml:id="w2805" lemma="hardly" pos="ADV">hardly</w>
<w xml:id="w2806" lemma="hear" pos="VERB" msd="VerbForm=Inf">hear</w>
<w xml:id="w2807" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
<w xml:id="w2808" lemma="through" pos="ADP">through</w>
<w xml:id="w2809" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2810" lemma="veil" pos="NOUN" msd="Number=Sing" join="right">veil</w>
<pc xml:id="w2811" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2806 #w2803"/>
<link ana="ud-syn:aux" target="#w2806 #w2804"/>
<link ana="ud-syn:advmod" target="#w2806 #w2805"/>
<link ana="ud-syn:root" target="#fiction4.24 #w2806"/>
<link ana="ud-syn:obj" target="#w2806 #w2807"/>
<link ana="ud-syn:case" target="#w2810 #w2808"/>
<link ana="ud-syn:det" target="#w2810 #w2809"/>
<link ana="ud-syn:obl" target="#w2806 #w2810"/>
<link ana="ud-syn:punct" target="#w2806 #w2811"/>
</linkGrp>
</s>
<s xml:id="fiction4.25">
<w xml:id="w2812" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2813" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w2814" lemma="that" pos="SCONJ">that</w>
<w xml:id="w2815" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w2816" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2817" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2818" lemma="bad" pos="ADJ" msd="Degree=Pos">bad</w>
<w xml:id="w2819" lemma="time" pos="NOUN" msd="Number=Sing">time</w>
<w xml:id="w2820" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2821" lemma="ask" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">asked</w>
<w xml:id="w2822" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
<w xml:id="w2823" lemma="to" pos="PART">to</w>
<w xml:id="w2824" lemma="call" pos="VERB" msd="VerbForm=Inf">call</w>
<w xml:id="w2825" lemma="back" pos="ADV">back</w>
<w xml:id="w2826" lemma="in" pos="ADP">in</w>
<w xml:id="w2827" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2828" lemma="spring" pos="NOUN" msd="Number=Sing" join="right">spring</w>
<pc xml:id="w2829" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2813 #w2812"/>
<link ana="ud-syn:root" target="#fiction4.25 #w2813"/>
<link ana="ud-syn:mark" target="#w2819 #w2814"/>
<link ana="ud-syn:nsubj" target="#w2819 #w2815"/>
<link ana="ud-syn:cop" target="#w2819 #w2816"/>
<link ana="ud-syn:det" target="#w2819 #w2817"/>
<link ana="ud-syn:amod" target="#w2819 #w2818"/>
<link ana="ud-syn:ccomp" target="#w2813 #w2819"/>
<link ana="ud-syn:cc" target="#w2821 #w2820"/>
<link ana="ud-syn:conj" target="#w2813 #w2821"/>
<link ana="ud-syn:iobj" target="#w2821 #w2822"/>
<link ana="ud-syn:mark" target="#w2824 #w2823"/>
<link ana="ud-syn:xcomp" target="#w2821 #w2824"/>
<link ana="ud-syn:advmod" target="#w2824 #w2825"/>
<link ana="ud-syn:case" target="#w2828 #w2826"/>
<link ana="ud-syn:det" target="#w2828 #w2827"/>
<link ana="ud-syn:obl" target="#w2824 #w2828"/>
<link ana="ud-syn:punct" target="#w2813 #w2829"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="fiction5">
<teiHeader>
<fileDesc><titleStmt><title>The last customer</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">fiction</term><term type="year">2013</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="fiction5.1">
<w xml:id="w2830" lemma="Oskar" pos="PROPN" msd="Number=Sing">Oskar</w>
<w xml:id="w2831" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2832" lemma="sweep" pos="VERB" msd="Tense=Pres|VerbForm=Part">sweeping</w>
<w xml:id="w2833" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2834" lemma="floor" pos="NOUN" msd="Number=Sing">floor</w>
<w xml:id="w2835" lemma="when" pos="ADV" msd="PronType=Int">when</w>
<w xml:id="w2836" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2837" lemma="bell" pos="NOUN" msd="Number=Sing">bell</w>
<w xml:id="w2838" lemma="ring" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">rang</w>
<pc xml:id="w2839" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2832 #w2830"/>
<link ana="ud-syn:aux" target="#w2832 #w2831"/>
<link ana="ud-syn:root" target="#fiction5.1 #w2832"/>
<link ana="ud-syn:det" target="#w2834 #w2833"/>
<link ana="ud-syn:obj" target="#w2832 #w2834"/>
<link ana="ud-syn:advmod" target="#w2838 #w2835"/>
<link ana="ud-syn:det" target="#w2837 #w2836"/>
<link ana="ud-syn:nsubj" target="#w2838 #w2837"/>
<link ana="ud-syn:advcl" target="#w2832 #w2838"/>
<link ana="ud-syn:punct" target="#w2832 #w2839"/>
</linkGrp>
</s>
<s xml:id="fiction5.2">
<w xml:id="w2840" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w2841" lemma="boy" pos="NOUN" msd="Number=Sing">boy</w>
<w xml:id="w2842" lemma="stand" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">stood</w>
<w xml:id="w2843" lemma="in" pos="ADP">in</w>
<w xml:id="w2844" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2845" lemma="doorway" pos="NOUN" msd="Number=Sing">doorway</w>
<w xml:id="w2846" lemma="with" pos="ADP">with</w>
<w xml:id="w2847" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2848" lemma="broken" pos="ADJ" msd="Degree=Pos">broken</w>
<w xml:id="w2849" lemma="kite" pos="NOUN" msd="Number=Sing" join="right">kite</w>
<pc xml:id="w2850" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2841 #w2840"/>
<link ana="ud-syn:nsubj" target="#w2842 #w2841"/>
<link ana="ud-syn:root" target="#fiction5.2 #w2842"/>
<link ana="ud-syn:case" target="#w2845 #w2843"/>
<link ana="ud-syn:det" target="#w2845 #w2844"/>
<link ana="ud-syn:obl" target="#w2842 #w2845"/>
<link ana="ud-syn:case" target="#w2849 #w2846"/>
<link ana="ud-syn:det" target="#w2849 #w2847"/>
<link ana="ud-syn:amod" target="#w2849 #w2848"/>
<link ana="ud-syn:obl" target="#w2842 #w2849"/>
<link ana="ud-syn:punct" target="#w2842 #w2850"/>
</linkGrp>
</s>
<s xml:id="fiction5.3">
<pc xml:id="w2851" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2852" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w2853" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w2854" lemma="closed" pos="ADJ" msd="Degree=Pos" join="right">closed</w>
<pc xml:id="w2855" lemma="," pos="PUNCT" join="right">,</pc>
<pc xml:id="w2856" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w2857" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
<w xml:id="w2858" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2859" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
<w xml:id="w2860" lemma="man" pos="NOUN" msd="Number=Sing" join="right">man</w>
<pc xml:id="w2861" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2862" lemma="but" pos="CCONJ">but</w>
<w xml:id="w2863" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2864" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2865" lemma="already" pos="ADV">already</w>
<w xml:id="w2866" lemma="put" pos="VERB" msd="Tense=Past|VerbForm=Part">put</w>
<w xml:id="w2867" lemma="down" pos="ADP">down</w>
<w xml:id="w2868" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2869" lemma="broom" pos="NOUN" msd="Number=Sing" join="right">broom</w>
<pc xml:id="w2870" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2854 #w2851"/>
<link ana="ud-syn:nsubj" target="#w2854 #w2852"/>
<link ana="ud-syn:cop" target="#w2854 #w2853"/>
<link ana="ud-syn:ccomp" target="#w2857 #w2854"/>
<link ana="ud-syn:punct" target="#w2854 #w2855"/>
<link ana="ud-syn:punct" target="#w2854 #w2856"/>
<link ana="ud-syn:root" target="#fiction5.3 #w2857"/>
<link ana="ud-syn:det" target="#w2860 #w2858"/>
<link ana="ud-syn:amod" target="#w2860 #w2859"/>
<link ana="ud-syn:nsubj" target="#w2857 #w2860"/>
<link ana="ud-syn:punct" target="#w2866 #w2861"/>
<link ana="ud-syn:cc" target="#w2866 #w2862"/>
<link ana="ud-syn:nsubj" target="#w2866 #w2863"/>
<link ana="ud-syn:aux" target="#w2866 #w2864"/>
<link ana="ud-syn:advmod" target="#w2866 #w2865"/>
<link ana="ud-syn:conj" target="#w2857 #w2866"/>
<link ana="ud-syn:compound_prt" target="#w2866 #w2867"/>
<link ana="ud-syn:det" target="#w2869 #w2868"/>
<link ana="ud-syn:obj" target="#w2866 #w2869"/>
<link ana="ud-syn:punct" target="#w2857 #w2870"/>
</linkGrp>
</s>
<s xml:id="fiction5.4">
<w xml:id="w2871" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2872" lemma="lay" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">laid</w>
<w xml:id="w2873" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2874" lemma="kite" pos="NOUN" msd="Number=Sing">kite</w>
<w xml:id="w2875" lemma="on" pos="ADP">on</w>
<w xml:id="w2876" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2877" lemma="bench" pos="NOUN" msd="Number=Sing">bench</w>
<w xml:id="w2878" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2879" lemma="turn" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">turned</w>
<w xml:id="w2880" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w2881" lemma="towards" pos="ADP">towards</w>
<w xml:id="w2882" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2883" lemma="light" pos="NOUN" msd="Number=Sing" join="right">light</w>
<pc xml:id="w2884" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2872 #w2871"/>
<link ana="ud-syn:root" target="#fiction5.4 #w2872"/>
<link ana="ud-syn:det" target="#w2874 #w2873"/>
<link ana="ud-syn:obj" target="#w2872 #w2874"/>
<link ana="ud-syn:case" target="#w2877 #w2875"/>
<link ana="ud-syn:det" target="#w2877 #w2876"/>
<link ana="ud-syn:obl" target="#w2872 #w2877"/>
<link ana="ud-syn:cc" target="#w2879 #w2878"/>
<link ana="ud-syn:conj" target="#w2872 #w2879"/>
<link ana="ud-syn:obj" target="#w2879 #w2880"/>
<link ana="ud-syn:case" target="#w2883 #w2881"/>
<link ana="ud-syn:det" target="#w2883 #w2882"/>
<link ana="ud-syn:obl" target="#w2879 #w2883"/>
<link ana="ud-syn:punct" target="#w2872 #w2884"/>
</linkGrp>
</s>
<s xml:id="fiction5.5">
<w xml:id="w2885" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">One</w>
<w xml:id="w2886" lemma="rod" pos="NOUN" msd="Number=Sing">rod</w>
<w xml:id="w2887" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2888" lemma="snap" pos="VERB" msd="Tense=Past|VerbForm=Part" join="right">snapped</w>
<pc xml:id="w2889" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2890" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2891" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2892" lemma="silk" pos="NOUN" msd="Number=Sing">silk</w>
<w xml:id="w2893" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2894" lemma="tear" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">torn</w>
<w xml:id="w2895" lemma="near" pos="ADP">near</w>
<w xml:id="w2896" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2897" lemma="tail" pos="NOUN" msd="Number=Sing" join="right">tail</w>
<pc xml:id="w2898" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nummod" target="#w2886 #w2885"/>
<link ana="ud-syn:nsubj" target="#w2888 #w2886"/>
<link ana="ud-syn:aux" target="#w2888 #w2887"/>
<link ana="ud-syn:root" target="#fiction5.5 #w2888"/>
<link ana="ud-syn:punct" target="#w2894 #w2889"/>
<link ana="ud-syn:cc" target="#w2894 #w2890"/>
<link ana="ud-syn:det" target="#w2892 #w2891"/>
<link ana="ud-syn:nsubj_pass" target="#w2894 #w2892"/>
<link ana="ud-syn:aux_pass" target="#w2894 #w2893"/>
<link ana="ud-syn:conj" target="#w2888 #w2894"/>
<link ana="ud-syn:case" target="#w2897 #w2895"/>
<link ana="ud-syn:det" target="#w2897 #w2896"/>
<link ana="ud-syn:obl" target="#w2894 #w2897"/>
<link ana="ud-syn:punct" target="#w2888 #w2898"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="fiction5.6">
<w xml:id="w2899" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2900" lemma="shape" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">shaped</w>
<w xml:id="w2901" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2902" lemma="new" pos="ADJ" msd="Degree=Pos">new</w>
<w xml:id="w2903" lemma="rod" pos="NOUN" msd="Number=Sing">rod</w>
<w xml:id="w2904" lemma="from" pos="ADP">from</w>
<w xml:id="w2905" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2906" lemma="rib" pos="NOUN" msd="Number=Sing">rib</w>
<w xml:id="w2907" lemma="of" pos="ADP">of</w>
<w xml:id="w2908" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w2909" lemma="umbrella" pos="NOUN" msd="Number=Sing">umbrella</w>
<w xml:id="w2910" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2911" lemma="bind" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">bound</w>
<w xml:id="w2912" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w2913" lemma="with" pos="ADP">with</w>
<w xml:id="w2914" lemma="thread" pos="NOUN" msd="Number=Sing" join="right">thread</w>
<pc xml:id="w2915" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2900 #w2899"/>
<link ana="ud-syn:root" target="#fiction5.6 #w2900"/>
<link ana="ud-syn:det" target="#w2903 #w2901"/>
<link ana="ud-syn:amod" target="#w2903 #w2902"/>
<link ana="ud-syn:obj" target="#w2900 #w2903"/>
<link ana="ud-syn:case" target="#w2906 #w2904"/>
<link ana="ud-syn:det" target="#w2906 #w2905"/>
<link ana="ud-syn:obl" target="#w2900 #w2906"/>
<link ana="ud-syn:case" target="#w2909 #w2907"/>
<link ana="ud-syn:det" target="#w2909 #w2908"/>
<link ana="ud-syn:nmod" target="#w2906 #w2909"/>
<link ana="ud-syn:cc" target="#w2911 #w2910"/>
<link ana="ud-syn:conj" target="#w2900 #w2911"/>
<link ana="ud-syn:obj" target="#w2911 #w2912"/>
<link ana="ud-syn:case" target="#w2914 #w2913"/>
<link ana="ud-syn:obl" target="#w2911 #w2914"/>
<link ana="ud-syn:punct" target="#w2900 #w2915"/>
</linkGrp>
</s>
<s xml:id="fiction5.7">
<w xml:id="w2916" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w2917" lemma="boy" pos="NOUN" msd="Number=Sing">boy</w>
<w xml:id="w2918" lemma="watch" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">watched</w>
<w xml:id="w2919" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
<w xml:id="w2920" lemma="in" pos="ADP">in</w>
<w xml:id="w2921" lemma="silence" pos="NOUN" msd="Number=Sing" join="right">silence</w>
<pc xml:id="w2922" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2917 #w2916"/>
<link ana="ud-syn:nsubj" target="#w2918 #w2917"/>
<link ana="ud-syn:root" target="#fiction5.7 #w2918"/>
<link ana="ud-syn:obj" target="#w2918 #w2919"/>
<link ana="ud-syn:case" target="#w2921 #w2920"/>
<link ana="ud-syn:obl" target="#w2918 #w2921"/>
<link ana="ud-syn:punct" target="#w2918 #w2922"/>
</linkGrp>
</s>
<s xml:id="fiction5.8">
<pc xml:id="w2923" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2924" lemma="who" pos="PRON" msd="PronType=Int">Who</w>
<w xml:id="w2925" lemma="make" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">made</w>
<w xml:id="w2926" lemma="this" pos="PRON" msd="Number=Sing|PronType=Dem" join="right">this</w>
<pc xml:id="w2927" lemma="?" pos="PUNCT" join="right">?</pc>
<pc xml:id="w2928" lemma="&quot;" pos="PUNCT">"</pc>
<w xml:id="w2929" lemma="Oskar" pos="PROPN" msd="Number=Sing">Oskar</w>
<w xml:id="w2930" lemma="ask" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">asked</w>
<pc xml:id="w2931" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2925 #w2923"/>
<link ana="ud-syn:nsubj" target="#w2925 #w2924"/>
<link ana="ud-syn:ccomp" target="#w2930 #w2925"/>
<link ana="ud-syn:obj" target="#w2925 #w2926"/>
<link ana="ud-syn:punct" target="#w2925 #w2927"/>
<link ana="ud-syn:punct" target="#w2925 #w2928"/>
<link ana="ud-syn:nsubj" target="#w2930 #w2929"/>
<link ana="ud-syn:root" target="#fiction5.8 #w2930"/>
<link ana="ud-syn:punct" target="#w2930 #w2931"/>
</linkGrp>
</s>
<s xml:id="fiction5.9">
<pc xml:id="w2932" lemma="&quot;" pos="PUNCT" join="right">"</pc>
<w xml:id="w2933" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">My</w>
<w xml:id="w2934" lemma="grandfather" pos="NOUN" msd="Number=Sing">grandfather</w>
<w xml:id="w2935" lemma="buy" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">bought</w>
<w xml:id="w2936" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w2937" lemma="here" pos="ADV" msd="PronType=Dem">here</w>
<w xml:id="w2938" lemma="when" pos="ADV" msd="PronType=Int">when</w>
<w xml:id="w2939" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2940" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w2941" lemma="small" pos="ADJ" msd="Degree=Pos" join="right">small</w>
<pc xml:id="w2942" lemma="." pos="PUNCT" join="right">.</pc>
<pc xml:id="w2943" lemma="&quot;" pos="PUNCT">"</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:punct" target="#w2935 #w2932"/>
<link ana="ud-syn:nmod_poss" target="#w2934 #w2933"/>
<link ana="ud-syn:nsubj" target="#w2935 #w2934"/>
<link ana="ud-syn:root" target="#fiction5.9 #w2935"/>
<link ana="ud-syn:obj" target="#w2935 #w2936"/>
<link ana="ud-syn:advmod" target="#w2935 #w2937"/>
<link ana="ud-syn:advmod" target="#w2941 #w2938"/>
<link ana="ud-syn:nsubj" target="#w2941 #w2939"/>
<link ana="ud-syn:cop" target="#w2941 #w2940"/>
<link ana="ud-syn:advcl" target="#w2935 #w2941"/>
<link ana="ud-syn:punct" target="#w2935 #w2942"/>
<link ana="ud-syn:punct" target="#w2935 #w2943"/>
</linkGrp>
</s>
<s xml:id="fiction5.10">
<w xml:id="w2944" lemma="Oskar" pos="PROPN" msd="Number=Sing">Oskar</w>
<w xml:id="w2945" lemma="lift" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lifted</w>
<w xml:id="w2946" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w2947" lemma="corner" pos="NOUN" msd="Number=Sing">corner</w>
<w xml:id="w2948" lemma="of" pos="ADP">of</w>
<w xml:id="w2949" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2950" lemma="silk" pos="NOUN" msd="Number=Sing">silk</w>
<w xml:id="w2951" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2952" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">saw</w>
<w xml:id="w2953" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
<w xml:id="w2954" lemma="own" pos="ADJ" msd="Degree=Pos">own</w>
<w xml:id="w2955" lemma="initial" pos="NOUN" msd="Number=Plur" join="right">initials</w>
<pc xml:id="w2956" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2945 #w2944"/>
<link ana="ud-syn:root" target="#fiction5.10 #w2945"/>
<link ana="ud-syn:det" target="#w2947 #w2946"/>
<link ana="ud-syn:obj" target="#w2945 #w2947"/>
<link ana="ud-syn:case" target="#w2950 #w2948"/>
<link ana="ud-syn:det" target="#w2950 #w2949"/>
<link ana="ud-syn:nmod" target="#w2947 #w2950"/>
<link ana="ud-syn:cc" target="#w2952 #w2951"/>
<link ana="ud-syn:conj" target="#w2945 #w2952"/>
<link ana="ud-syn:nmod_poss" target="#w2955 #w2953"/>
<link ana="ud-syn:amod" target="#w2955 #w2954"/>
<link ana="ud-syn:obj" target="#w2952 #w2955"/>
<link ana="ud-syn:punct" target="#w2945 #w2956"/>
</linkGrp>
</s>
<s xml:id="fiction5.11">
<w xml:id="w2957" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2958" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2959" lemma="be" pos="AUX" msd="Tense=Past|VerbForm=Part">been</w>
<w xml:id="w2960" lemma="twenty" pos="NUM" msd="NumForm=Word|NumType=Card">twenty</w>
<w xml:id="w2961" lemma="then" pos="ADV" msd="PronType=Dem" join="right">then</w>
<pc xml:id="w2962" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2963" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2964" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w2965" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w2966" lemma="use" pos="VERB" msd="Tense=Past|VerbForm=Part">used</w>
<w xml:id="w2967" lemma="too" pos="ADV">too</w>
<w xml:id="w2968" lemma="much" pos="ADJ" msd="Degree=Pos">much</w>
<w xml:id="w2969" lemma="glue" pos="NOUN" msd="Number=Sing" join="right">glue</w>
<pc xml:id="w2970" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2960 #w2957"/>
<link ana="ud-syn:aux" target="#w2960 #w2958"/>
<link ana="ud-syn:cop" target="#w2960 #w2959"/>
<link ana="ud-syn:root" target="#fiction5.11 #w2960"/>
<link ana="ud-syn:advmod" target="#w2960 #w2961"/>
<link ana="ud-syn:punct" target="#w2966 #w2962"/>
<link ana="ud-syn:cc" target="#w2966 #w2963"/>
<link ana="ud-syn:nsubj" target="#w2966 #w2964"/>
<link ana="ud-syn:aux" target="#w2966 #w2965"/>
<link ana="ud-syn:conj" target="#w2960 #w2966"/>
<link ana="ud-syn:advmod" target="#w2968 #w2967"/>
<link ana="ud-syn:amod" target="#w2969 #w2968"/>
<link ana="ud-syn:obj" target="#w2966 #w2969"/>
<link ana="ud-syn:punct" target="#w2960 #w2970"/>
</linkGrp>
</s>
<s xml:id="fiction5.12">
<w xml:id="w2971" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2972" lemma="would" pos="AUX" msd="VerbForm=Fin">would</w>
<w xml:id="w2973" lemma="take" pos="VERB" msd="VerbForm=Inf">take</w>
<w xml:id="w2974" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w2975" lemma="money" pos="NOUN" msd="Number=Sing" join="right">money</w>
<pc xml:id="w2976" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2973 #w2971"/>
<link ana="ud-syn:aux" target="#w2973 #w2972"/>
<link ana="ud-syn:root" target="#fiction5.12 #w2973"/>
<link ana="ud-syn:det" target="#w2975 #w2974"/>
<link ana="ud-syn:obj" target="#w2973 #w2975"/>
<link ana="ud-syn:punct" target="#w2973 #w2976"/>
</linkGrp>
</s>
<s xml:id="fiction5.13">
<w xml:id="w2977" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w2978" lemma="lock" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">locked</w>
<w xml:id="w2979" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2980" lemma="shop" pos="NOUN" msd="Number=Sing" join="right">shop</w>
<pc xml:id="w2981" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2982" lemma="and" pos="CCONJ">and</w>
<w xml:id="w2983" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w2984" lemma="walk" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">walked</w>
<w xml:id="w2985" lemma="up" pos="ADP">up</w>
<w xml:id="w2986" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w2987" lemma="hill" pos="NOUN" msd="Number=Sing">hill</w>
<w xml:id="w2988" lemma="together" pos="ADV">together</w>
<w xml:id="w2989" lemma="to" pos="PART">to</w>
<w xml:id="w2990" lemma="find" pos="VERB" msd="VerbForm=Inf">find</w>
<w xml:id="w2991" lemma="some" pos="DET" msd="PronType=Ind">some</w>
<w xml:id="w2992" lemma="wind" pos="NOUN" msd="Number=Sing" join="right">wind</w>
<pc xml:id="w2993" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w2978 #w2977"/>
<link ana="ud-syn:root" target="#fiction5.13 #w2978"/>
<link ana="ud-syn:det" target="#w2980 #w2979"/>
<link ana="ud-syn:obj" target="#w2978 #w2980"/>
<link ana="ud-syn:punct" target="#w2984 #w2981"/>
<link ana="ud-syn:cc" target="#w2984 #w2982"/>
<link ana="ud-syn:nsubj" target="#w2984 #w2983"/>
<link ana="ud-syn:conj" target="#w2978 #w2984"/>
<link ana="ud-syn:case" target="#w2987 #w2985"/>
<link ana="ud-syn:det" target="#w2987 #w2986"/>
<link ana="ud-syn:obl" target="#w2984 #w2987"/>
<link ana="ud-syn:advmod" target="#w2984 #w2988"/>
<link ana="ud-syn:mark" target="#w2990 #w2989"/>
<link ana="ud-syn:advcl" target="#w2984 #w2990"/>
<link ana="ud-syn:det" target="#w2992 #w2991"/>
<link ana="ud-syn:obj" target="#w2990 #w2992"/>
<link ana="ud-syn:punct" target="#w2978 #w2993"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="recipe">
<teiHeader>
<fileDesc><titleStmt><title>Flatbread with onions and sage</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">recipe</term><term type="year">2016</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="recipe.1">
<w xml:id="w2994" lemma="this" pos="DET" msd="Number=Sing|PronType=Dem">This</w>
<w xml:id="w2995" lemma="bread" pos="NOUN" msd="Number=Sing">bread</w>
<w xml:id="w2996" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w2997" lemma="light" pos="ADJ" msd="Degree=Pos" join="right">light</w>
<pc xml:id="w2998" lemma="," pos="PUNCT">,</pc>
<w xml:id="w2999" lemma="cheap" pos="ADJ" msd="Degree=Pos">cheap</w>
<w xml:id="w3000" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3001" lemma="very" pos="ADV">very</w>
<w xml:id="w3002" lemma="little" pos="ADJ" msd="Degree=Pos">little</w>
<w xml:id="w3003" lemma="work" pos="NOUN" msd="Number=Sing" join="right">work</w>
<pc xml:id="w3004" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w2995 #w2994"/>
<link ana="ud-syn:nsubj" target="#w2997 #w2995"/>
<link ana="ud-syn:cop" target="#w2997 #w2996"/>
<link ana="ud-syn:root" target="#recipe.1 #w2997"/>
<link ana="ud-syn:punct" target="#w2999 #w2998"/>
<link ana="ud-syn:conj" target="#w2997 #w2999"/>
<link ana="ud-syn:cc" target="#w3003 #w3000"/>
<link ana="ud-syn:advmod" target="#w3002 #w3001"/>
<link ana="ud-syn:amod" target="#w3003 #w3002"/>
<link ana="ud-syn:conj" target="#w2997 #w3003"/>
<link ana="ud-syn:punct" target="#w2997 #w3004"/>
</linkGrp>
</s>
<s xml:id="recipe.2">
<w xml:id="w3005" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">You</w>
<w xml:id="w3006" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w3007" lemma="need" pos="VERB" msd="VerbForm=Inf">need</w>
<w xml:id="w3008" lemma="500" pos="NUM" msd="NumForm=Digit|NumType=Card">500</w>
<w xml:id="w3009" lemma="gram" pos="NOUN" msd="Number=Plur">grams</w>
<w xml:id="w3010" lemma="of" pos="ADP">of</w>
<w xml:id="w3011" lemma="flour" pos="NOUN" msd="Number=Sing" join="right">flour</w>
<pc xml:id="w3012" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3013" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3014" lemma="spoonful" pos="NOUN" msd="Number=Sing">spoonful</w>
<w xml:id="w3015" lemma="of" pos="ADP">of</w>
<w xml:id="w3016" lemma="yeast" pos="NOUN" msd="Number=Sing" join="right">yeast</w>
<pc xml:id="w3017" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3018" lemma="some" pos="DET" msd="PronType=Ind">some</w>
<w xml:id="w3019" lemma="warm" pos="ADJ" msd="Degree=Pos">warm</w>
<w xml:id="w3020" lemma="water" pos="NOUN" msd="Number=Sing" join="right">water</w>
<pc xml:id="w3021" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3022" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w3023" lemma="onion" pos="NOUN" msd="Number=Plur">onions</w>
<w xml:id="w3024" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3025" lemma="twelve" pos="NUM" msd="NumForm=Word|NumType=Card">twelve</w>
<w xml:id="w3026" lemma="sage" pos="NOUN" msd="Number=Sing">sage</w>
<w xml:id="w3027" lemma="leaf" pos="NOUN" msd="Number=Plur" join="right">leaves</w>
<pc xml:id="w3028" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w3007 #w3005"/>
<link ana="ud-syn:aux" target="#w3007 #w3006"/>
<link ana="ud-syn:root" target="#recipe.2 #w3007"/>
<link ana="ud-syn:nummod" target="#w3009 #w3008"/>
<link ana="ud-syn:obj" target="#w3007 #w3009"/>
<link ana="ud-syn:case" target="#w3011 #w3010"/>
<link ana="ud-syn:nmod" target="#w3009 #w3011"/>
<link ana="ud-syn:punct" target="#w3014 #w3012"/>
<link ana="ud-syn:det" target="#w3014 #w3013"/>
<link ana="ud-syn:conj" target="#w3009 #w3014"/>
<link ana="ud-syn:case" target="#w3016 #w3015"/>
<link ana="ud-syn:nmod" target="#w3014 #w3016"/>
<link ana="ud-syn:punct" target="#w3020 #w3017"/>
<link ana="ud-syn:det" target="#w3020 #w3018"/>
<link ana="ud-syn:amod" target="#w3020 #w3019"/>
<link ana="ud-syn:conj" target="#w3009 #w3020"/>
<link ana="ud-syn:punct" target="#w3023 #w3021"/>
<link ana="ud-syn:nummod" target="#w3023 #w3022"/>
<link ana="ud-syn:conj" target="#w3009 #w3023"/>
<link ana="ud-syn:cc" target="#w3027 #w3024"/>
<link ana="ud-syn:nummod" target="#w3027 #w3025"/>
<link ana="ud-syn:compound" target="#w3027 #w3026"/>
<link ana="ud-syn:conj" target="#w3009 #w3027"/>
<link ana="ud-syn:punct" target="#w3007 #w3028"/>
</linkGrp>
</s>
<s xml:id="recipe.3">
<w xml:id="w3029" lemma="read" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Read</w>
<w xml:id="w3030" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3031" lemma="whole" pos="ADJ" msd="Degree=Pos">whole</w>
<w xml:id="w3032" lemma="recipe" pos="NOUN" msd="Number=Sing">recipe</w>
<w xml:id="w3033" lemma="before" pos="SCONJ">before</w>
<w xml:id="w3034" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w3035" lemma="start" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin" join="right">start</w>
<pc xml:id="w3036" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3037" lemma="as" pos="SCONJ">as</w>
<w xml:id="w3038" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3039" lemma="dough" pos="NOUN" msd="Number=Sing">dough</w>
<w xml:id="w3040" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w3041" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w3042" lemma="wait" pos="VERB" msd="VerbForm=Inf">wait</w>
<w xml:id="w3043" lemma="for" pos="ADP">for</w>
<w xml:id="w3044" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs" join="right">you</w>
<pc xml:id="w3045" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.3 #w3029"/>
<link ana="ud-syn:det" target="#w3032 #w3030"/>
<link ana="ud-syn:amod" target="#w3032 #w3031"/>
<link ana="ud-syn:obj" target="#w3029 #w3032"/>
<link ana="ud-syn:mark" target="#w3035 #w3033"/>
<link ana="ud-syn:nsubj" target="#w3035 #w3034"/>
<link ana="ud-syn:advcl" target="#w3029 #w3035"/>
<link ana="ud-syn:punct" target="#w3042 #w3036"/>
<link ana="ud-syn:mark" target="#w3042 #w3037"/>
<link ana="ud-syn:det" target="#w3039 #w3038"/>
<link ana="ud-syn:nsubj" target="#w3042 #w3039"/>
<link ana="ud-syn:aux" target="#w3042 #w3040"/>
<link ana="ud-syn:advmod" target="#w3042 #w3041"/>
<link ana="ud-syn:advcl" target="#w3029 #w3042"/>
<link ana="ud-syn:case" target="#w3044 #w3043"/>
<link ana="ud-syn:obl" target="#w3042 #w3044"/>
<link ana="ud-syn:punct" target="#w3029 #w3045"/>
</linkGrp>
</s>
<s xml:id="recipe.4">
<w xml:id="w3046" lemma="there" pos="PRON">There</w>
<w xml:id="w3047" lemma="be" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w3048" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w3049" lemma="need" pos="NOUN" msd="Number=Sing">need</w>
<w xml:id="w3050" lemma="to" pos="PART">to</w>
<w xml:id="w3051" lemma="buy" pos="VERB" msd="VerbForm=Inf">buy</w>
<w xml:id="w3052" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3053" lemma="mixer" pos="NOUN" msd="Number=Sing" join="right">mixer</w>
<pc xml:id="w3054" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:expl" target="#w3047 #w3046"/>
<link ana="ud-syn:root" target="#recipe.4 #w3047"/>
<link ana="ud-syn:det" target="#w3049 #w3048"/>
<link ana="ud-syn:nsubj" target="#w3047 #w3049"/>
<link ana="ud-syn:mark" target="#w3051 #w3050"/>
<link ana="ud-syn:acl" target="#w3049 #w3051"/>
<link ana="ud-syn:det" target="#w3053 #w3052"/>
<link ana="ud-syn:obj" target="#w3051 #w3053"/>
<link ana="ud-syn:punct" target="#w3047 #w3054"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe.5">
<w xml:id="w3055" lemma="put" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Put</w>
<w xml:id="w3056" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3057" lemma="flour" pos="NOUN" msd="Number=Sing">flour</w>
<w xml:id="w3058" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3059" lemma="yeast" pos="NOUN" msd="Number=Sing">yeast</w>
<w xml:id="w3060" lemma="in" pos="ADP">in</w>
<w xml:id="w3061" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3062" lemma="bowl" pos="NOUN" msd="Number=Sing">bowl</w>
<w xml:id="w3063" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3064" lemma="make" pos="VERB" msd="Mood=Imp|VerbForm=Fin">make</w>
<w xml:id="w3065" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3066" lemma="well" pos="NOUN" msd="Number=Sing">well</w>
<w xml:id="w3067" lemma="in" pos="ADP">in</w>
<w xml:id="w3068" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3069" lemma="middle" pos="NOUN" msd="Number=Sing" join="right">middle</w>
<pc xml:id="w3070" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.5 #w3055"/>
<link ana="ud-syn:det" target="#w3057 #w3056"/>
<link ana="ud-syn:obj" target="#w3055 #w3057"/>
<link ana="ud-syn:cc" target="#w3059 #w3058"/>
<link ana="ud-syn:conj" target="#w3057 #w3059"/>
<link ana="ud-syn:case" target="#w3062 #w3060"/>
<link ana="ud-syn:det" target="#w3062 #w3061"/>
<link ana="ud-syn:obl" target="#w3055 #w3062"/>
<link ana="ud-syn:cc" target="#w3064 #w3063"/>
<link ana="ud-syn:conj" target="#w3055 #w3064"/>
<link ana="ud-syn:det" target="#w3066 #w3065"/>
<link ana="ud-syn:obj" target="#w3064 #w3066"/>
<link ana="ud-syn:case" target="#w3069 #w3067"/>
<link ana="ud-syn:det" target="#w3069 #w3068"/>
<link ana="ud-syn:obl" target="#w3064 #w3069"/>
<link ana="ud-syn:punct" target="#w3055 #w3070"/>
</linkGrp>
</s>
<s xml:id="recipe.6">
<w xml:id="w3071" lemma="add" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Add</w>
<w xml:id="w3072" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3073" lemma="water" pos="NOUN" msd="Number=Sing">water</w>
<w xml:id="w3074" lemma="slowly" pos="ADV">slowly</w>
<w xml:id="w3075" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3076" lemma="mix" pos="VERB" msd="Mood=Imp|VerbForm=Fin">mix</w>
<w xml:id="w3077" lemma="well" pos="ADV" msd="Degree=Pos" join="right">well</w>
<pc xml:id="w3078" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.6 #w3071"/>
<link ana="ud-syn:det" target="#w3073 #w3072"/>
<link ana="ud-syn:obj" target="#w3071 #w3073"/>
<link ana="ud-syn:advmod" target="#w3071 #w3074"/>
<link ana="ud-syn:cc" target="#w3076 #w3075"/>
<link ana="ud-syn:conj" target="#w3071 #w3076"/>
<link ana="ud-syn:advmod" target="#w3076 #w3077"/>
<link ana="ud-syn:punct" target="#w3071 #w3078"/>
</linkGrp>
</s>
<s xml:id="recipe.7">
<w xml:id="w3079" lemma="work" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Work</w>
<w xml:id="w3080" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3081" lemma="dough" pos="NOUN" msd="Number=Sing">dough</w>
<w xml:id="w3082" lemma="with" pos="ADP">with</w>
<w xml:id="w3083" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w3084" lemma="hand" pos="NOUN" msd="Number=Plur">hands</w>
<w xml:id="w3085" lemma="until" pos="SCONJ">until</w>
<w xml:id="w3086" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3087" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">leaves</w>
<w xml:id="w3088" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3089" lemma="side" pos="NOUN" msd="Number=Plur">sides</w>
<w xml:id="w3090" lemma="of" pos="ADP">of</w>
<w xml:id="w3091" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3092" lemma="bowl" pos="NOUN" msd="Number=Sing" join="right">bowl</w>
<pc xml:id="w3093" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.7 #w3079"/>
<link ana="ud-syn:det" target="#w3081 #w3080"/>
<link ana="ud-syn:obj" target="#w3079 #w3081"/>
<link ana="ud-syn:case" target="#w3084 #w3082"/>
<link ana="ud-syn:nmod_poss" target="#w3084 #w3083"/>
<link ana="ud-syn:obl" target="#w3079 #w3084"/>
<link ana="ud-syn:mark" target="#w3087 #w3085"/>
<link ana="ud-syn:nsubj" target="#w3087 #w3086"/>
<link ana="ud-syn:advcl" target="#w3079 #w3087"/>
<link ana="ud-syn:det" target="#w3089 #w3088"/>
<link ana="ud-syn:obj" target="#w3087 #w3089"/>
<link ana="ud-syn:case" target="#w3092 #w3090"/>
<link ana="ud-syn:det" target="#w3092 #w3091"/>
<link ana="ud-syn:nmod" target="#w3089 #w3092"/>
<link ana="ud-syn:punct" target="#w3079 #w3093"/>
</linkGrp>
</s>
<s xml:id="recipe.8">
<w xml:id="w3094" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">It</w>
<w xml:id="w3095" lemma="should" pos="AUX" msd="VerbForm=Fin">should</w>
<w xml:id="w3096" lemma="feel" pos="VERB" msd="VerbForm=Inf">feel</w>
<w xml:id="w3097" lemma="as" pos="ADV">as</w>
<w xml:id="w3098" lemma="soft" pos="ADJ" msd="Degree=Pos">soft</w>
<w xml:id="w3099" lemma="as" pos="ADP">as</w>
<w xml:id="w3100" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3101" lemma="pillow" pos="NOUN" msd="Number=Sing">pillow</w>
<w xml:id="w3102" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3103" lemma="spring" pos="VERB" msd="VerbForm=Inf">spring</w>
<w xml:id="w3104" lemma="back" pos="ADV">back</w>
<w xml:id="w3105" lemma="when" pos="ADV" msd="PronType=Int">when</w>
<w xml:id="w3106" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w3107" lemma="press" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">press</w>
<w xml:id="w3108" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w3109" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w3096 #w3094"/>
<link ana="ud-syn:aux" target="#w3096 #w3095"/>
<link ana="ud-syn:root" target="#recipe.8 #w3096"/>
<link ana="ud-syn:advmod" target="#w3098 #w3097"/>
<link ana="ud-syn:xcomp" target="#w3096 #w3098"/>
<link ana="ud-syn:case" target="#w3101 #w3099"/>
<link ana="ud-syn:det" target="#w3101 #w3100"/>
<link ana="ud-syn:obl" target="#w3098 #w3101"/>
<link ana="ud-syn:cc" target="#w3103 #w3102"/>
<link ana="ud-syn:conj" target="#w3096 #w3103"/>
<link ana="ud-syn:advmod" target="#w3103 #w3104"/>
<link ana="ud-syn:advmod" target="#w3107 #w3105"/>
<link ana="ud-syn:nsubj" target="#w3107 #w3106"/>
<link ana="ud-syn:advcl" target="#w3103 #w3107"/>
<link ana="ud-syn:obj" target="#w3107 #w3108"/>
<link ana="ud-syn:punct" target="#w3096 #w3109"/>
</linkGrp>
</s>
<s xml:id="recipe.9">
<w xml:id="w3110" lemma="cover" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Cover</w>
<w xml:id="w3111" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3112" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3113" lemma="set" pos="VERB" msd="Mood=Imp|VerbForm=Fin">set</w>
<w xml:id="w3114" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3115" lemma="in" pos="ADP">in</w>
<w xml:id="w3116" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3117" lemma="warm" pos="ADJ" msd="Degree=Pos">warm</w>
<w xml:id="w3118" lemma="place" pos="NOUN" msd="Number=Sing">place</w>
<w xml:id="w3119" lemma="to" pos="PART">to</w>
<w xml:id="w3120" lemma="rise" pos="VERB" msd="VerbForm=Inf">rise</w>
<w xml:id="w3121" lemma="for" pos="ADP">for</w>
<w xml:id="w3122" lemma="about" pos="ADV">about</w>
<w xml:id="w3123" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w3124" lemma="hour" pos="NOUN" msd="Number=Sing" join="right">hour</w>
<pc xml:id="w3125" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.9 #w3110"/>
<link ana="ud-syn:obj" target="#w3110 #w3111"/>
<link ana="ud-syn:cc" target="#w3113 #w3112"/>
<link ana="ud-syn:conj" target="#w3110 #w3113"/>
<link ana="ud-syn:obj" target="#w3113 #w3114"/>
<link ana="ud-syn:case" target="#w3118 #w3115"/>
<link ana="ud-syn:det" target="#w3118 #w3116"/>
<link ana="ud-syn:amod" target="#w3118 #w3117"/>
<link ana="ud-syn:obl" target="#w3113 #w3118"/>
<link ana="ud-syn:mark" target="#w3120 #w3119"/>
<link ana="ud-syn:advcl" target="#w3113 #w3120"/>
<link ana="ud-syn:case" target="#w3124 #w3121"/>
<link ana="ud-syn:advmod" target="#w3123 #w3122"/>
<link ana="ud-syn:det" target="#w3124 #w3123"/>
<link ana="ud-syn:obl" target="#w3120 #w3124"/>
<link ana="ud-syn:punct" target="#w3110 #w3125"/>
</linkGrp>
</s>
<s xml:id="recipe.10">
<w xml:id="w3126" lemma="when" pos="ADV" msd="PronType=Int">When</w>
<w xml:id="w3127" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<w xml:id="w3128" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
<w xml:id="w3129" lemma="ready" pos="ADJ" msd="Degree=Pos" join="right">ready</w>
<pc xml:id="w3130" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3131" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3132" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w3133" lemma="have" pos="VERB" msd="VerbForm=Inf">have</w>
<w xml:id="w3134" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3135" lemma="smooth" pos="ADJ" msd="Degree=Pos" join="right">smooth</w>
<pc xml:id="w3136" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3137" lemma="round" pos="ADJ" msd="Degree=Pos">round</w>
<w xml:id="w3138" lemma="top" pos="NOUN" msd="Number=Sing">top</w>
<w xml:id="w3139" lemma="like" pos="ADP">like</w>
<w xml:id="w3140" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3141" lemma="mushroom" pos="NOUN" msd="Number=Sing" join="right">mushroom</w>
<pc xml:id="w3142" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w3129 #w3126"/>
<link ana="ud-syn:nsubj" target="#w3129 #w3127"/>
<link ana="ud-syn:cop" target="#w3129 #w3128"/>
<link ana="ud-syn:advcl" target="#w3133 #w3129"/>
<link ana="ud-syn:punct" target="#w3129 #w3130"/>
<link ana="ud-syn:nsubj" target="#w3133 #w3131"/>
<link ana="ud-syn:aux" target="#w3133 #w3132"/>
<link ana="ud-syn:root" target="#recipe.10 #w3133"/>
<link ana="ud-syn:det" target="#w3138 #w3134"/>
<link ana="ud-syn:amod" target="#w3138 #w3135"/>
<link ana="ud-syn:punct" target="#w3135 #w3136"/>
<link ana="ud-syn:amod" target="#w3138 #w3137"/>
<link ana="ud-syn:obj" target="#w3133 #w3138"/>
<link ana="ud-syn:case" target="#w3141 #w3139"/>
<link ana="ud-syn:det" target="#w3141 #w3140"/>
<link ana="ud-syn:nmod" target="#w3138 #w3141"/>
<link ana="ud-syn:punct" target="#w3133 #w3142"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe.11">
<w xml:id="w3143" lemma="meanwhile" pos="ADV" join="right">Meanwhile</w>
<pc xml:id="w3144" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3145" lemma="cut" pos="VERB" msd="Mood=Imp|VerbForm=Fin">cut</w>
<w xml:id="w3146" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3147" lemma="onion" pos="NOUN" msd="Number=Plur">onions</w>
<w xml:id="w3148" lemma="into" pos="ADP">into</w>
<w xml:id="w3149" lemma="thin" pos="ADJ" msd="Degree=Pos">thin</w>
<w xml:id="w3150" lemma="ring" pos="NOUN" msd="Number=Plur" join="right">rings</w>
<pc xml:id="w3151" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w3145 #w3143"/>
<link ana="ud-syn:punct" target="#w3143 #w3144"/>
<link ana="ud-syn:root" target="#recipe.11 #w3145"/>
<link ana="ud-syn:det" target="#w3147 #w3146"/>
<link ana="ud-syn:obj" target="#w3145 #w3147"/>
<link ana="ud-syn:case" target="#w3150 #w3148"/>
<link ana="ud-syn:amod" target="#w3150 #w3149"/>
<link ana="ud-syn:obl" target="#w3145 #w3150"/>
<link ana="ud-syn:punct" target="#w3145 #w3151"/>
</linkGrp>
</s>
<s xml:id="recipe.12">
<w xml:id="w3152" lemma="if" pos="SCONJ">If</w>
<w xml:id="w3153" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w3154" lemma="make" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">make</w>
<w xml:id="w3155" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w3156" lemma="eye" pos="NOUN" msd="Number=Plur">eyes</w>
<w xml:id="w3157" lemma="water" pos="VERB" msd="VerbForm=Inf" join="right">water</w>
<pc xml:id="w3158" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3159" lemma="rinse" pos="VERB" msd="Mood=Imp|VerbForm=Fin">rinse</w>
<w xml:id="w3160" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3161" lemma="under" pos="ADP">under</w>
<w xml:id="w3162" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3163" lemma="tap" pos="NOUN" msd="Number=Sing" join="right">tap</w>
<pc xml:id="w3164" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:mark" target="#w3154 #w3152"/>
<link ana="ud-syn:nsubj" target="#w3154 #w3153"/>
<link ana="ud-syn:advcl" target="#w3159 #w3154"/>
<link ana="ud-syn:nmod_poss" target="#w3156 #w3155"/>
<link ana="ud-syn:obj" target="#w3154 #w3156"/>
<link ana="ud-syn:xcomp" target="#w3154 #w3157"/>
<link ana="ud-syn:punct" target="#w3154 #w3158"/>
<link ana="ud-syn:root" target="#recipe.12 #w3159"/>
<link ana="ud-syn:obj" target="#w3159 #w3160"/>
<link ana="ud-syn:case" target="#w3163 #w3161"/>
<link ana="ud-syn:det" target="#w3163 #w3162"/>
<link ana="ud-syn:obl" target="#w3159 #w3163"/>
<link ana="ud-syn:punct" target="#w3159 #w3164"/>
</linkGrp>
</s>
<s xml:id="recipe.13">
<w xml:id="w3165" lemma="warm" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Warm</w>
<w xml:id="w3166" lemma="some" pos="DET" msd="PronType=Ind">some</w>
<w xml:id="w3167" lemma="oil" pos="NOUN" msd="Number=Sing">oil</w>
<w xml:id="w3168" lemma="in" pos="ADP">in</w>
<w xml:id="w3169" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3170" lemma="pan" pos="NOUN" msd="Number=Sing">pan</w>
<w xml:id="w3171" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3172" lemma="cook" pos="VERB" msd="Mood=Imp|VerbForm=Fin">cook</w>
<w xml:id="w3173" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3174" lemma="ring" pos="NOUN" msd="Number=Plur">rings</w>
<w xml:id="w3175" lemma="until" pos="SCONJ">until</w>
<w xml:id="w3176" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w3177" lemma="turn" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">turn</w>
<w xml:id="w3178" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3179" lemma="light" pos="ADJ" msd="Degree=Pos">light</w>
<w xml:id="w3180" lemma="brown" pos="NOUN" msd="Number=Sing" join="right">brown</w>
<pc xml:id="w3181" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.13 #w3165"/>
<link ana="ud-syn:det" target="#w3167 #w3166"/>
<link ana="ud-syn:obj" target="#w3165 #w3167"/>
<link ana="ud-syn:case" target="#w3170 #w3168"/>
<link ana="ud-syn:det" target="#w3170 #w3169"/>
<link ana="ud-syn:obl" target="#w3165 #w3170"/>
<link ana="ud-syn:cc" target="#w3172 #w3171"/>
<link ana="ud-syn:conj" target="#w3165 #w3172"/>
<link ana="ud-syn:det" target="#w3174 #w3173"/>
<link ana="ud-syn:obj" target="#w3172 #w3174"/>
<link ana="ud-syn:mark" target="#w3177 #w3175"/>
<link ana="ud-syn:nsubj" target="#w3177 #w3176"/>
<link ana="ud-syn:advcl" target="#w3172 #w3177"/>
<link ana="ud-syn:det" target="#w3180 #w3178"/>
<link ana="ud-syn:amod" target="#w3180 #w3179"/>
<link ana="ud-syn:xcomp" target="#w3177 #w3180"/>
<link ana="ud-syn:punct" target="#w3165 #w3181"/>
</linkGrp>
</s>
<s xml:id="recipe.14">
<w xml:id="w3182" lemma="do" pos="AUX" msd="Mood=Imp|VerbForm=Fin" join="right">Do</w>
<w xml:id="w3183" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
<w xml:id="w3184" lemma="let" pos="VERB" msd="Mood=Imp|VerbForm=Fin">let</w>
<w xml:id="w3185" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3186" lemma="burn" pos="VERB" msd="VerbForm=Inf" join="right">burn</w>
<pc xml:id="w3187" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3188" lemma="as" pos="SCONJ">as</w>
<w xml:id="w3189" lemma="burn" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">burnt</w>
<w xml:id="w3190" lemma="onion" pos="NOUN" msd="Number=Plur">onions</w>
<w xml:id="w3191" lemma="taste" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">taste</w>
<w xml:id="w3192" lemma="bitter" pos="ADJ" msd="Degree=Pos" join="right">bitter</w>
<pc xml:id="w3193" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:aux" target="#w3184 #w3182"/>
<link ana="ud-syn:advmod" target="#w3184 #w3183"/>
<link ana="ud-syn:root" target="#recipe.14 #w3184"/>
<link ana="ud-syn:obj" target="#w3184 #w3185"/>
<link ana="ud-syn:xcomp" target="#w3184 #w3186"/>
<link ana="ud-syn:punct" target="#w3191 #w3187"/>
<link ana="ud-syn:mark" target="#w3191 #w3188"/>
<link ana="ud-syn:amod" target="#w3190 #w3189"/>
<link ana="ud-syn:nsubj" target="#w3191 #w3190"/>
<link ana="ud-syn:advcl" target="#w3184 #w3191"/>
<link ana="ud-syn:xcomp" target="#w3191 #w3192"/>
<link ana="ud-syn:punct" target="#w3184 #w3193"/>
</linkGrp>
</s>
<s xml:id="recipe.15">
<w xml:id="w3194" lemma="put" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Put</w>
<w xml:id="w3195" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3196" lemma="on" pos="ADP">on</w>
<w xml:id="w3197" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3198" lemma="plate" pos="NOUN" msd="Number=Sing">plate</w>
<w xml:id="w3199" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3200" lemma="leave" pos="VERB" msd="Mood=Imp|VerbForm=Fin">leave</w>
<w xml:id="w3201" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3202" lemma="to" pos="PART">to</w>
<w xml:id="w3203" lemma="cool" pos="VERB" msd="VerbForm=Inf" join="right">cool</w>
<pc xml:id="w3204" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.15 #w3194"/>
<link ana="ud-syn:obj" target="#w3194 #w3195"/>
<link ana="ud-syn:case" target="#w3198 #w3196"/>
<link ana="ud-syn:det" target="#w3198 #w3197"/>
<link ana="ud-syn:obl" target="#w3194 #w3198"/>
<link ana="ud-syn:cc" target="#w3200 #w3199"/>
<link ana="ud-syn:conj" target="#w3194 #w3200"/>
<link ana="ud-syn:obj" target="#w3200 #w3201"/>
<link ana="ud-syn:mark" target="#w3203 #w3202"/>
<link ana="ud-syn:advcl" target="#w3200 #w3203"/>
<link ana="ud-syn:punct" target="#w3194 #w3204"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe.16">
<w xml:id="w3205" lemma="once" pos="SCONJ">Once</w>
<w xml:id="w3206" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3207" lemma="dough" pos="NOUN" msd="Number=Sing">dough</w>
<w xml:id="w3208" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w3209" lemma="rise" pos="VERB" msd="Tense=Past|VerbForm=Part" join="right">risen</w>
<pc xml:id="w3210" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3211" lemma="light" pos="VERB" msd="Mood=Imp|VerbForm=Fin">light</w>
<w xml:id="w3212" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3213" lemma="oven" pos="NOUN" msd="Number=Sing">oven</w>
<w xml:id="w3214" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3215" lemma="set" pos="VERB" msd="Mood=Imp|VerbForm=Fin">set</w>
<w xml:id="w3216" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3217" lemma="to" pos="ADP">to</w>
<w xml:id="w3218" lemma="220" pos="NUM" msd="NumForm=Digit|NumType=Card">220</w>
<w xml:id="w3219" lemma="degree" pos="NOUN" msd="Number=Plur" join="right">degrees</w>
<pc xml:id="w3220" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:mark" target="#w3209 #w3205"/>
<link ana="ud-syn:det" target="#w3207 #w3206"/>
<link ana="ud-syn:nsubj" target="#w3209 #w3207"/>
<link ana="ud-syn:aux" target="#w3209 #w3208"/>
<link ana="ud-syn:advcl" target="#w3211 #w3209"/>
<link ana="ud-syn:punct" target="#w3209 #w3210"/>
<link ana="ud-syn:root" target="#recipe.16 #w3211"/>
<link ana="ud-syn:det" target="#w3213 #w3212"/>
<link ana="ud-syn:obj" target="#w3211 #w3213"/>
<link ana="ud-syn:cc" target="#w3215 #w3214"/>
<link ana="ud-syn:conj" target="#w3211 #w3215"/>
<link ana="ud-syn:obj" target="#w3215 #w3216"/>
<link ana="ud-syn:case" target="#w3219 #w3217"/>
<link ana="ud-syn:nummod" target="#w3219 #w3218"/>
<link ana="ud-syn:obl" target="#w3215 #w3219"/>
<link ana="ud-syn:punct" target="#w3211 #w3220"/>
</linkGrp>
</s>
<s xml:id="recipe.17">
<w xml:id="w3221" lemma="cut" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Cut</w>
<w xml:id="w3222" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3223" lemma="dough" pos="NOUN" msd="Number=Sing">dough</w>
<w xml:id="w3224" lemma="in" pos="ADP">in</w>
<w xml:id="w3225" lemma="half" pos="NOUN" msd="Number=Sing">half</w>
<w xml:id="w3226" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3227" lemma="roll" pos="VERB" msd="Mood=Imp|VerbForm=Fin">roll</w>
<w xml:id="w3228" lemma="out" pos="ADP">out</w>
<w xml:id="w3229" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w3230" lemma="round" pos="ADJ" msd="Degree=Pos">round</w>
<w xml:id="w3231" lemma="base" pos="NOUN" msd="Number=Plur" join="right">bases</w>
<pc xml:id="w3232" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.17 #w3221"/>
<link ana="ud-syn:det" target="#w3223 #w3222"/>
<link ana="ud-syn:obj" target="#w3221 #w3223"/>
<link ana="ud-syn:case" target="#w3225 #w3224"/>
<link ana="ud-syn:obl" target="#w3221 #w3225"/>
<link ana="ud-syn:cc" target="#w3227 #w3226"/>
<link ana="ud-syn:conj" target="#w3221 #w3227"/>
<link ana="ud-syn:compound_prt" target="#w3227 #w3228"/>
<link ana="ud-syn:nummod" target="#w3231 #w3229"/>
<link ana="ud-syn:amod" target="#w3231 #w3230"/>
<link ana="ud-syn:obj" target="#w3227 #w3231"/>
<link ana="ud-syn:punct" target="#w3221 #w3232"/>
</linkGrp>
</s>
<s xml:id="recipe.18">
<w xml:id="w3233" lemma="lay" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Lay</w>
<w xml:id="w3234" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3235" lemma="on" pos="ADP">on</w>
<w xml:id="w3236" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3237" lemma="tray" pos="NOUN" msd="Number=Sing">tray</w>
<w xml:id="w3238" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w3239" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w3240" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w3241" lemma="oil" pos="VERB" msd="Tense=Past|VerbForm=Part" join="right">oiled</w>
<pc xml:id="w3242" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3243" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3244" lemma="spread" pos="VERB" msd="Mood=Imp|VerbForm=Fin">spread</w>
<w xml:id="w3245" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3246" lemma="onion" pos="NOUN" msd="Number=Plur">onions</w>
<w xml:id="w3247" lemma="over" pos="ADP">over</w>
<w xml:id="w3248" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3249" lemma="with" pos="ADP">with</w>
<w xml:id="w3250" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3251" lemma="back" pos="NOUN" msd="Number=Sing">back</w>
<w xml:id="w3252" lemma="of" pos="ADP">of</w>
<w xml:id="w3253" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3254" lemma="spoon" pos="NOUN" msd="Number=Sing" join="right">spoon</w>
<pc xml:id="w3255" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.18 #w3233"/>
<link ana="ud-syn:obj" target="#w3233 #w3234"/>
<link ana="ud-syn:case" target="#w3237 #w3235"/>
<link ana="ud-syn:det" target="#w3237 #w3236"/>
<link ana="ud-syn:obl" target="#w3233 #w3237"/>
<link ana="ud-syn:obj" target="#w3241 #w3238"/>
<link ana="ud-syn:nsubj" target="#w3241 #w3239"/>
<link ana="ud-syn:aux" target="#w3241 #w3240"/>
<link ana="ud-syn:acl_relcl" target="#w3237 #w3241"/>
<link ana="ud-syn:punct" target="#w3244 #w3242"/>
<link ana="ud-syn:cc" target="#w3244 #w3243"/>
<link ana="ud-syn:conj" target="#w3233 #w3244"/>
<link ana="ud-syn:det" target="#w3246 #w3245"/>
<link ana="ud-syn:obj" target="#w3244 #w3246"/>
<link ana="ud-syn:case" target="#w3248 #w3247"/>
<link ana="ud-syn:obl" target="#w3244 #w3248"/>
<link ana="ud-syn:case" target="#w3251 #w3249"/>
<link ana="ud-syn:det" target="#w3251 #w3250"/>
<link ana="ud-syn:obl" target="#w3244 #w3251"/>
<link ana="ud-syn:case" target="#w3254 #w3252"/>
<link ana="ud-syn:det" target="#w3254 #w3253"/>
<link ana="ud-syn:nmod" target="#w3251 #w3254"/>
<link ana="ud-syn:punct" target="#w3233 #w3255"/>
</linkGrp>
</s>
<s xml:id="recipe.19">
<w xml:id="w3256" lemma="press" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Press</w>
<w xml:id="w3257" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3258" lemma="leaf" pos="NOUN" msd="Number=Plur">leaves</w>
<w xml:id="w3259" lemma="on" pos="ADP">on</w>
<w xml:id="w3260" lemma="top" pos="NOUN" msd="Number=Sing">top</w>
<w xml:id="w3261" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3262" lemma="add" pos="VERB" msd="Mood=Imp|VerbForm=Fin">add</w>
<w xml:id="w3263" lemma="salt" pos="NOUN" msd="Number=Sing">salt</w>
<w xml:id="w3264" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3265" lemma="grind" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">ground</w>
<w xml:id="w3266" lemma="pepper" pos="NOUN" msd="Number=Sing" join="right">pepper</w>
<pc xml:id="w3267" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.19 #w3256"/>
<link ana="ud-syn:det" target="#w3258 #w3257"/>
<link ana="ud-syn:obj" target="#w3256 #w3258"/>
<link ana="ud-syn:case" target="#w3260 #w3259"/>
<link ana="ud-syn:obl" target="#w3256 #w3260"/>
<link ana="ud-syn:cc" target="#w3262 #w3261"/>
<link ana="ud-syn:conj" target="#w3256 #w3262"/>
<link ana="ud-syn:obj" target="#w3262 #w3263"/>
<link ana="ud-syn:cc" target="#w3266 #w3264"/>
<link ana="ud-syn:amod" target="#w3266 #w3265"/>
<link ana="ud-syn:conj" target="#w3263 #w3266"/>
<link ana="ud-syn:punct" target="#w3256 #w3267"/>
</linkGrp>
</s>
<s xml:id="recipe.20">
<w xml:id="w3268" lemma="bake" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Bake</w>
<w xml:id="w3269" lemma="for" pos="ADP">for</w>
<w xml:id="w3270" lemma="fifteen" pos="NUM" msd="NumForm=Word|NumType=Card">fifteen</w>
<w xml:id="w3271" lemma="minute" pos="NOUN" msd="Number=Plur" join="right">minutes</w>
<pc xml:id="w3272" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3273" lemma="or" pos="CCONJ">or</w>
<w xml:id="w3274" lemma="until" pos="SCONJ">until</w>
<w xml:id="w3275" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3276" lemma="base" pos="NOUN" msd="Number=Plur">bases</w>
<w xml:id="w3277" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w3278" lemma="crisp" pos="ADJ" msd="Degree=Pos" join="right">crisp</w>
<pc xml:id="w3279" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.20 #w3268"/>
<link ana="ud-syn:case" target="#w3271 #w3269"/>
<link ana="ud-syn:nummod" target="#w3271 #w3270"/>
<link ana="ud-syn:obl" target="#w3268 #w3271"/>
<link ana="ud-syn:punct" target="#w3278 #w3272"/>
<link ana="ud-syn:cc" target="#w3278 #w3273"/>
<link ana="ud-syn:mark" target="#w3278 #w3274"/>
<link ana="ud-syn:det" target="#w3276 #w3275"/>
<link ana="ud-syn:nsubj" target="#w3278 #w3276"/>
<link ana="ud-syn:cop" target="#w3278 #w3277"/>
<link ana="ud-syn:conj" target="#w3271 #w3278"/>
<link ana="ud-syn:punct" target="#w3268 #w3279"/>
</linkGrp>
</s>
<s xml:id="recipe.21">
<w xml:id="w3280" lemma="if" pos="SCONJ">If</w>
<w xml:id="w3281" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3282" lemma="middle" pos="NOUN" msd="Number=Sing">middle</w>
<w xml:id="w3283" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w3284" lemma="still" pos="ADV">still</w>
<w xml:id="w3285" lemma="pale" pos="ADJ" msd="Degree=Pos" join="right">pale</w>
<pc xml:id="w3286" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3287" lemma="put" pos="VERB" msd="Mood=Imp|VerbForm=Fin">put</w>
<w xml:id="w3288" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3289" lemma="tray" pos="NOUN" msd="Number=Sing">tray</w>
<w xml:id="w3290" lemma="back" pos="ADV">back</w>
<w xml:id="w3291" lemma="for" pos="ADP">for</w>
<w xml:id="w3292" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3293" lemma="few" pos="ADJ" msd="Degree=Pos">few</w>
<w xml:id="w3294" lemma="minute" pos="NOUN" msd="Number=Plur" join="right">minutes</w>
<pc xml:id="w3295" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:mark" target="#w3285 #w3280"/>
<link ana="ud-syn:det" target="#w3282 #w3281"/>
<link ana="ud-syn:nsubj" target="#w3285 #w3282"/>
<link ana="ud-syn:cop" target="#w3285 #w3283"/>
<link ana="ud-syn:advmod" target="#w3285 #w3284"/>
<link ana="ud-syn:advcl" target="#w3287 #w3285"/>
<link ana="ud-syn:punct" target="#w3285 #w3286"/>
<link ana="ud-syn:root" target="#recipe.21 #w3287"/>
<link ana="ud-syn:det" target="#w3289 #w3288"/>
<link ana="ud-syn:obj" target="#w3287 #w3289"/>
<link ana="ud-syn:advmod" target="#w3287 #w3290"/>
<link ana="ud-syn:case" target="#w3294 #w3291"/>
<link ana="ud-syn:det" target="#w3294 #w3292"/>
<link ana="ud-syn:amod" target="#w3294 #w3293"/>
<link ana="ud-syn:obl" target="#w3287 #w3294"/>
<link ana="ud-syn:punct" target="#w3287 #w3295"/>
</linkGrp>
</s>
<s xml:id="recipe.22">
<w xml:id="w3296" lemma="serve" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Serve</w>
<w xml:id="w3297" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3298" lemma="bread" pos="NOUN" msd="Number=Sing">bread</w>
<w xml:id="w3299" lemma="warm" pos="ADJ" msd="Degree=Pos" join="right">warm</w>
<pc xml:id="w3300" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3301" lemma="cut" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">cut</w>
<w xml:id="w3302" lemma="into" pos="ADP">into</w>
<w xml:id="w3303" lemma="strip" pos="NOUN" msd="Number=Plur" join="right">strips</w>
<pc xml:id="w3304" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3305" lemma="with" pos="ADP">with</w>
<w xml:id="w3306" lemma="soup" pos="NOUN" msd="Number=Sing">soup</w>
<w xml:id="w3307" lemma="or" pos="CCONJ">or</w>
<w xml:id="w3308" lemma="as" pos="ADP">as</w>
<w xml:id="w3309" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3310" lemma="light" pos="ADJ" msd="Degree=Pos">light</w>
<w xml:id="w3311" lemma="lunch" pos="NOUN" msd="Number=Sing" join="right">lunch</w>
<pc xml:id="w3312" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe.22 #w3296"/>
<link ana="ud-syn:det" target="#w3298 #w3297"/>
<link ana="ud-syn:obj" target="#w3296 #w3298"/>
<link ana="ud-syn:advcl" target="#w3296 #w3299"/>
<link ana="ud-syn:punct" target="#w3301 #w3300"/>
<link ana="ud-syn:advcl" target="#w3296 #w3301"/>
<link ana="ud-syn:case" target="#w3303 #w3302"/>
<link ana="ud-syn:obl" target="#w3301 #w3303"/>
<link ana="ud-syn:punct" target="#w3306 #w3304"/>
<link ana="ud-syn:case" target="#w3306 #w3305"/>
<link ana="ud-syn:obl" target="#w3296 #w3306"/>
<link ana="ud-syn:cc" target="#w3311 #w3307"/>
<link ana="ud-syn:case" target="#w3311 #w3308"/>
<link ana="ud-syn:det" target="#w3311 #w3309"/>
<link ana="ud-syn:amod" target="#w3311 #w3310"/>
<link ana="ud-syn:conj" target="#w3306 #w3311"/>
<link ana="ud-syn:punct" target="#w3296 #w3312"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe.23">
<w xml:id="w3313" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w3314" lemma="bread" pos="NOUN" msd="Number=Sing">bread</w>
<w xml:id="w3315" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w3316" lemma="good" pos="ADJ" msd="Degree=Sup">best</w>
<w xml:id="w3317" lemma="on" pos="ADP">on</w>
<w xml:id="w3318" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3319" lemma="day" pos="NOUN" msd="Number=Sing">day</w>
<w xml:id="w3320" lemma="that" pos="SCONJ">that</w>
<w xml:id="w3321" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3322" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w3323" lemma="make" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass" join="right">made</w>
<pc xml:id="w3324" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w3314 #w3313"/>
<link ana="ud-syn:nsubj" target="#w3316 #w3314"/>
<link ana="ud-syn:cop" target="#w3316 #w3315"/>
<link ana="ud-syn:root" target="#recipe.23 #w3316"/>
<link ana="ud-syn:case" target="#w3319 #w3317"/>
<link ana="ud-syn:det" target="#w3319 #w3318"/>
<link ana="ud-syn:obl" target="#w3316 #w3319"/>
<link ana="ud-syn:mark" target="#w3323 #w3320"/>
<link ana="ud-syn:nsubj_pass" target="#w3323 #w3321"/>
<link ana="ud-syn:aux_pass" target="#w3323 #w3322"/>
<link ana="ud-syn:acl_relcl" target="#w3319 #w3323"/>
<link ana="ud-syn:punct" target="#w3316 #w3324"/>
</linkGrp>
</s>
<s xml:id="recipe.24">
<w xml:id="w3325" lemma="if" pos="SCONJ">If</w>
<w xml:id="w3326" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w3327" lemma="have" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w3328" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w3329" lemma="sage" pos="NOUN" msd="Number=Sing" join="right">sage</w>
<pc xml:id="w3330" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3331" lemma="use" pos="VERB" msd="Mood=Imp|VerbForm=Fin">use</w>
<w xml:id="w3332" lemma="any" pos="DET" msd="PronType=Ind">any</w>
<w xml:id="w3333" lemma="herb" pos="NOUN" msd="Number=Sing">herb</w>
<w xml:id="w3334" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w3335" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w3336" lemma="like" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin" join="right">like</w>
<pc xml:id="w3337" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:mark" target="#w3327 #w3325"/>
<link ana="ud-syn:nsubj" target="#w3327 #w3326"/>
<link ana="ud-syn:advcl" target="#w3331 #w3327"/>
<link ana="ud-syn:det" target="#w3329 #w3328"/>
<link ana="ud-syn:obj" target="#w3327 #w3329"/>
<link ana="ud-syn:punct" target="#w3327 #w3330"/>
<link ana="ud-syn:root" target="#recipe.24 #w3331"/>
<link ana="ud-syn:det" target="#w3333 #w3332"/>
<link ana="ud-syn:obj" target="#w3331 #w3333"/>
<link ana="ud-syn:obj" target="#w3336 #w3334"/>
<link ana="ud-syn:nsubj" target="#w3336 #w3335"/>
<link ana="ud-syn:acl_relcl" target="#w3333 #w3336"/>
<link ana="ud-syn:punct" target="#w3331 #w3337"/>
</linkGrp>
</s>
<s xml:id="recipe.25">
<w xml:id="w3338" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w3339" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w3340" lemma="find" pos="VERB" msd="Tense=Past|VerbForm=Part">found</w>
<w xml:id="w3341" lemma="that" pos="SCONJ">that</w>
<w xml:id="w3342" lemma="thyme" pos="NOUN" msd="Number=Sing">thyme</w>
<w xml:id="w3343" lemma="work" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">works</w>
<w xml:id="w3344" lemma="just" pos="ADV">just</w>
<w xml:id="w3345" lemma="as" pos="ADV">as</w>
<w xml:id="w3346" lemma="well" pos="ADV" msd="Degree=Pos" join="right">well</w>
<pc xml:id="w3347" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w3340 #w3338"/>
<link ana="ud-syn:aux" target="#w3340 #w3339"/>
<link ana="ud-syn:root" target="#recipe.25 #w3340"/>
<link ana="ud-syn:mark" target="#w3343 #w3341"/>
<link ana="ud-syn:nsubj" target="#w3343 #w3342"/>
<link ana="ud-syn:ccomp" target="#w3340 #w3343"/>
<link ana="ud-syn:advmod" target="#w3345 #w3344"/>
<link ana="ud-syn:advmod" target="#w3346 #w3345"/>
<link ana="ud-syn:advmod" target="#w3343 #w3346"/>
<link ana="ud-syn:punct" target="#w3340 #w3347"/>
</linkGrp>
</s>
<s xml:id="recipe.26">
<w xml:id="w3348" lemma="any" pos="DET" msd="PronType=Ind">Any</w>
<w xml:id="w3349" lemma="bread" pos="NOUN" msd="Number=Sing">bread</w>
<w xml:id="w3350" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w3351" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w3352" lemma="leave" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">left</w>
<w xml:id="w3353" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w3354" lemma="keep" pos="VERB" msd="VerbForm=Inf">keep</w>
<w xml:id="w3355" lemma="for" pos="ADP">for</w>
<w xml:id="w3356" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w3357" lemma="day" pos="NOUN" msd="Number=Plur" join="right">days</w>
<pc xml:id="w3358" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3359" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3360" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3361" lemma="make" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">makes</w>
<w xml:id="w3362" lemma="good" pos="ADJ" msd="Degree=Pos">good</w>
<w xml:id="w3363" lemma="toast" pos="NOUN" msd="Number=Sing" join="right">toast</w>
<pc xml:id="w3364" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w3349 #w3348"/>
<link ana="ud-syn:nsubj" target="#w3354 #w3349"/>
<link ana="ud-syn:nsubj_pass" target="#w3352 #w3350"/>
<link ana="ud-syn:aux_pass" target="#w3352 #w3351"/>
<link ana="ud-syn:acl_relcl" target="#w3349 #w3352"/>
<link ana="ud-syn:aux" target="#w3354 #w3353"/>
<link ana="ud-syn:root" target="#recipe.26 #w3354"/>
<link ana="ud-syn:case" target="#w3357 #w3355"/>
<link ana="ud-syn:nummod" target="#w3357 #w3356"/>
<link ana="ud-syn:obl" target="#w3354 #w3357"/>
<link ana="ud-syn:punct" target="#w3361 #w3358"/>
<link ana="ud-syn:cc" target="#w3361 #w3359"/>
<link ana="ud-syn:nsubj" target="#w3361 #w3360"/>
<link ana="ud-syn:conj" target="#w3354 #w3361"/>
<link ana="ud-syn:amod" target="#w3363 #w3362"/>
<link ana="ud-syn:obj" target="#w3361 #w3363"/>
<link ana="ud-syn:punct" target="#w3354 #w3364"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="recipe2">
<teiHeader>
<fileDesc><titleStmt><title>Winter soup with barley</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">recipe</term><term type="year">1991</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="recipe2.1">
<w xml:id="w3365" lemma="this" pos="DET" msd="Number=Sing|PronType=Dem">This</w>
<w xml:id="w3366" lemma="soup" pos="NOUN" msd="Number=Sing">soup</w>
<w xml:id="w3367" lemma="cost" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">costs</w>
<w xml:id="w3368" lemma="very" pos="ADV">very</w>
<w xml:id="w3369" lemma="little" pos="ADJ" msd="Degree=Pos">little</w>
<w xml:id="w3370" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3371" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w3372" lemma="feed" pos="VERB" msd="VerbForm=Inf">feed</w>
<w xml:id="w3373" lemma="six" pos="NUM" msd="NumForm=Word|NumType=Card">six</w>
<w xml:id="w3374" lemma="people" pos="NOUN" msd="Number=Plur" join="right">people</w>
<pc xml:id="w3375" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w3366 #w3365"/>
<link ana="ud-syn:nsubj" target="#w3367 #w3366"/>
<link ana="ud-syn:root" target="#recipe2.1 #w3367"/>
<link ana="ud-syn:advmod" target="#w3369 #w3368"/>
<link ana="ud-syn:obj" target="#w3367 #w3369"/>
<link ana="ud-syn:cc" target="#w3372 #w3370"/>
<link ana="ud-syn:aux" target="#w3372 #w3371"/>
<link ana="ud-syn:conj" target="#w3367 #w3372"/>
<link ana="ud-syn:nummod" target="#w3374 #w3373"/>
<link ana="ud-syn:obj" target="#w3372 #w3374"/>
<link ana="ud-syn:punct" target="#w3367 #w3375"/>
</linkGrp>
</s>
<s xml:id="recipe2.2">
<w xml:id="w3376" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">You</w>
<w xml:id="w3377" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w3378" lemma="need" pos="VERB" msd="VerbForm=Inf">need</w>
<w xml:id="w3379" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3380" lemma="cup" pos="NOUN" msd="Number=Sing">cup</w>
<w xml:id="w3381" lemma="of" pos="ADP">of</w>
<w xml:id="w3382" lemma="barley" pos="NOUN" msd="Number=Sing" join="right">barley</w>
<pc xml:id="w3383" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3384" lemma="three" pos="NUM" msd="NumForm=Word|NumType=Card">three</w>
<w xml:id="w3385" lemma="carrot" pos="NOUN" msd="Number=Plur" join="right">carrots</w>
<pc xml:id="w3386" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3387" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w3388" lemma="leek" pos="NOUN" msd="Number=Plur" join="right">leeks</w>
<pc xml:id="w3389" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3390" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3391" lemma="small" pos="ADJ" msd="Degree=Pos">small</w>
<w xml:id="w3392" lemma="cabbage" pos="NOUN" msd="Number=Sing">cabbage</w>
<w xml:id="w3393" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3394" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3395" lemma="ham" pos="NOUN" msd="Number=Sing">ham</w>
<w xml:id="w3396" lemma="bone" pos="NOUN" msd="Number=Sing" join="right">bone</w>
<pc xml:id="w3397" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w3378 #w3376"/>
<link ana="ud-syn:aux" target="#w3378 #w3377"/>
<link ana="ud-syn:root" target="#recipe2.2 #w3378"/>
<link ana="ud-syn:det" target="#w3380 #w3379"/>
<link ana="ud-syn:obj" target="#w3378 #w3380"/>
<link ana="ud-syn:case" target="#w3382 #w3381"/>
<link ana="ud-syn:nmod" target="#w3380 #w3382"/>
<link ana="ud-syn:punct" target="#w3385 #w3383"/>
<link ana="ud-syn:nummod" target="#w3385 #w3384"/>
<link ana="ud-syn:conj" target="#w3380 #w3385"/>
<link ana="ud-syn:punct" target="#w3388 #w3386"/>
<link ana="ud-syn:nummod" target="#w3388 #w3387"/>
<link ana="ud-syn:conj" target="#w3380 #w3388"/>
<link ana="ud-syn:punct" target="#w3392 #w3389"/>
<link ana="ud-syn:det" target="#w3392 #w3390"/>
<link ana="ud-syn:amod" target="#w3392 #w3391"/>
<link ana="ud-syn:conj" target="#w3380 #w3392"/>
<link ana="ud-syn:cc" target="#w3396 #w3393"/>
<link ana="ud-syn:det" target="#w3396 #w3394"/>
<link ana="ud-syn:compound" target="#w3396 #w3395"/>
<link ana="ud-syn:conj" target="#w3380 #w3396"/>
<link ana="ud-syn:punct" target="#w3378 #w3397"/>
</linkGrp>
</s>
<s xml:id="recipe2.3">
<w xml:id="w3398" lemma="ask" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Ask</w>
<w xml:id="w3399" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w3400" lemma="butcher" pos="NOUN" msd="Number=Sing">butcher</w>
<w xml:id="w3401" lemma="to" pos="PART">to</w>
<w xml:id="w3402" lemma="saw" pos="VERB" msd="VerbForm=Inf">saw</w>
<w xml:id="w3403" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3404" lemma="bone" pos="NOUN" msd="Number=Sing">bone</w>
<w xml:id="w3405" lemma="in" pos="ADP">in</w>
<w xml:id="w3406" lemma="half" pos="NOUN" msd="Number=Sing" join="right">half</w>
<pc xml:id="w3407" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.3 #w3398"/>
<link ana="ud-syn:nmod_poss" target="#w3400 #w3399"/>
<link ana="ud-syn:iobj" target="#w3398 #w3400"/>
<link ana="ud-syn:mark" target="#w3402 #w3401"/>
<link ana="ud-syn:xcomp" target="#w3398 #w3402"/>
<link ana="ud-syn:det" target="#w3404 #w3403"/>
<link ana="ud-syn:obj" target="#w3402 #w3404"/>
<link ana="ud-syn:case" target="#w3406 #w3405"/>
<link ana="ud-syn:obl" target="#w3402 #w3406"/>
<link ana="ud-syn:punct" target="#w3398 #w3407"/>
</linkGrp>
</s>
<s xml:id="recipe2.4">
<w xml:id="w3408" lemma="start" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Start</w>
<w xml:id="w3409" lemma="on" pos="ADP">on</w>
<w xml:id="w3410" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3411" lemma="day" pos="NOUN" msd="Number=Sing">day</w>
<w xml:id="w3412" lemma="before" pos="SCONJ">before</w>
<w xml:id="w3413" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w3414" lemma="want" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">want</w>
<w xml:id="w3415" lemma="to" pos="PART">to</w>
<w xml:id="w3416" lemma="eat" pos="VERB" msd="VerbForm=Inf">eat</w>
<w xml:id="w3417" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w3418" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3419" lemma="as" pos="SCONJ">as</w>
<w xml:id="w3420" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3421" lemma="barley" pos="NOUN" msd="Number=Sing">barley</w>
<w xml:id="w3422" lemma="must" pos="AUX" msd="VerbForm=Fin">must</w>
<w xml:id="w3423" lemma="soak" pos="VERB" msd="VerbForm=Inf">soak</w>
<w xml:id="w3424" lemma="overnight" pos="ADV" join="right">overnight</w>
<pc xml:id="w3425" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.4 #w3408"/>
<link ana="ud-syn:case" target="#w3411 #w3409"/>
<link ana="ud-syn:det" target="#w3411 #w3410"/>
<link ana="ud-syn:obl" target="#w3408 #w3411"/>
<link ana="ud-syn:mark" target="#w3414 #w3412"/>
<link ana="ud-syn:nsubj" target="#w3414 #w3413"/>
<link ana="ud-syn:acl" target="#w3411 #w3414"/>
<link ana="ud-syn:mark" target="#w3416 #w3415"/>
<link ana="ud-syn:xcomp" target="#w3414 #w3416"/>
<link ana="ud-syn:obj" target="#w3416 #w3417"/>
<link ana="ud-syn:punct" target="#w3423 #w3418"/>
<link ana="ud-syn:mark" target="#w3423 #w3419"/>
<link ana="ud-syn:det" target="#w3421 #w3420"/>
<link ana="ud-syn:nsubj" target="#w3423 #w3421"/>
<link ana="ud-syn:aux" target="#w3423 #w3422"/>
<link ana="ud-syn:advcl" target="#w3408 #w3423"/>
<link ana="ud-syn:advmod" target="#w3423 #w3424"/>
<link ana="ud-syn:punct" target="#w3408 #w3425"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe2.5">
<w xml:id="w3426" lemma="place" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Place</w>
<w xml:id="w3427" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3428" lemma="bone" pos="NOUN" msd="Number=Sing">bone</w>
<w xml:id="w3429" lemma="in" pos="ADP">in</w>
<w xml:id="w3430" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3431" lemma="large" pos="ADJ" msd="Degree=Pos">large</w>
<w xml:id="w3432" lemma="pan" pos="NOUN" msd="Number=Sing">pan</w>
<w xml:id="w3433" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3434" lemma="cover" pos="VERB" msd="Mood=Imp|VerbForm=Fin">cover</w>
<w xml:id="w3435" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3436" lemma="with" pos="ADP">with</w>
<w xml:id="w3437" lemma="cold" pos="ADJ" msd="Degree=Pos">cold</w>
<w xml:id="w3438" lemma="water" pos="NOUN" msd="Number=Sing" join="right">water</w>
<pc xml:id="w3439" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.5 #w3426"/>
<link ana="ud-syn:det" target="#w3428 #w3427"/>
<link ana="ud-syn:obj" target="#w3426 #w3428"/>
<link ana="ud-syn:case" target="#w3432 #w3429"/>
<link ana="ud-syn:det" target="#w3432 #w3430"/>
<link ana="ud-syn:amod" target="#w3432 #w3431"/>
<link ana="ud-syn:obl" target="#w3426 #w3432"/>
<link ana="ud-syn:cc" target="#w3434 #w3433"/>
<link ana="ud-syn:conj" target="#w3426 #w3434"/>
<link ana="ud-syn:obj" target="#w3434 #w3435"/>
<link ana="ud-syn:case" target="#w3438 #w3436"/>
<link ana="ud-syn:amod" target="#w3438 #w3437"/>
<link ana="ud-syn:obl" target="#w3434 #w3438"/>
<link ana="ud-syn:punct" target="#w3426 #w3439"/>
</linkGrp>
</s>
<s xml:id="recipe2.6">
<w xml:id="w3440" lemma="bring" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Bring</w>
<w xml:id="w3441" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3442" lemma="slowly" pos="ADV">slowly</w>
<w xml:id="w3443" lemma="to" pos="ADP">to</w>
<w xml:id="w3444" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3445" lemma="boil" pos="NOUN" msd="Number=Sing" join="right">boil</w>
<pc xml:id="w3446" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.6 #w3440"/>
<link ana="ud-syn:obj" target="#w3440 #w3441"/>
<link ana="ud-syn:advmod" target="#w3440 #w3442"/>
<link ana="ud-syn:case" target="#w3445 #w3443"/>
<link ana="ud-syn:det" target="#w3445 #w3444"/>
<link ana="ud-syn:obl" target="#w3440 #w3445"/>
<link ana="ud-syn:punct" target="#w3440 #w3446"/>
</linkGrp>
</s>
<s xml:id="recipe2.7">
<w xml:id="w3447" lemma="skim" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Skim</w>
<w xml:id="w3448" lemma="off" pos="ADP">off</w>
<w xml:id="w3449" lemma="any" pos="DET" msd="PronType=Ind">any</w>
<w xml:id="w3450" lemma="foam" pos="NOUN" msd="Number=Sing">foam</w>
<w xml:id="w3451" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w3452" lemma="rise" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">rises</w>
<w xml:id="w3453" lemma="to" pos="ADP">to</w>
<w xml:id="w3454" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3455" lemma="top" pos="NOUN" msd="Number=Sing" join="right">top</w>
<pc xml:id="w3456" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.7 #w3447"/>
<link ana="ud-syn:compound_prt" target="#w3447 #w3448"/>
<link ana="ud-syn:det" target="#w3450 #w3449"/>
<link ana="ud-syn:obj" target="#w3447 #w3450"/>
<link ana="ud-syn:nsubj" target="#w3452 #w3451"/>
<link ana="ud-syn:acl_relcl" target="#w3450 #w3452"/>
<link ana="ud-syn:case" target="#w3455 #w3453"/>
<link ana="ud-syn:det" target="#w3455 #w3454"/>
<link ana="ud-syn:obl" target="#w3452 #w3455"/>
<link ana="ud-syn:punct" target="#w3447 #w3456"/>
</linkGrp>
</s>
<s xml:id="recipe2.8">
<w xml:id="w3457" lemma="add" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Add</w>
<w xml:id="w3458" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w3459" lemma="bay" pos="NOUN" msd="Number=Sing">bay</w>
<w xml:id="w3460" lemma="leaf" pos="NOUN" msd="Number=Plur" join="right">leaves</w>
<pc xml:id="w3461" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3462" lemma="lower" pos="VERB" msd="Mood=Imp|VerbForm=Fin">lower</w>
<w xml:id="w3463" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3464" lemma="heat" pos="NOUN" msd="Number=Sing">heat</w>
<w xml:id="w3465" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3466" lemma="leave" pos="VERB" msd="Mood=Imp|VerbForm=Fin">leave</w>
<w xml:id="w3467" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3468" lemma="pan" pos="NOUN" msd="Number=Sing">pan</w>
<w xml:id="w3469" lemma="for" pos="ADP">for</w>
<w xml:id="w3470" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w3471" lemma="hour" pos="NOUN" msd="Number=Plur" join="right">hours</w>
<pc xml:id="w3472" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.8 #w3457"/>
<link ana="ud-syn:nummod" target="#w3460 #w3458"/>
<link ana="ud-syn:compound" target="#w3460 #w3459"/>
<link ana="ud-syn:obj" target="#w3457 #w3460"/>
<link ana="ud-syn:punct" target="#w3462 #w3461"/>
<link ana="ud-syn:conj" target="#w3457 #w3462"/>
<link ana="ud-syn:det" target="#w3464 #w3463"/>
<link ana="ud-syn:obj" target="#w3462 #w3464"/>
<link ana="ud-syn:cc" target="#w3466 #w3465"/>
<link ana="ud-syn:conj" target="#w3457 #w3466"/>
<link ana="ud-syn:det" target="#w3468 #w3467"/>
<link ana="ud-syn:obj" target="#w3466 #w3468"/>
<link ana="ud-syn:case" target="#w3471 #w3469"/>
<link ana="ud-syn:nummod" target="#w3471 #w3470"/>
<link ana="ud-syn:obl" target="#w3466 #w3471"/>
<link ana="ud-syn:punct" target="#w3457 #w3472"/>
</linkGrp>
</s>
<s xml:id="recipe2.9">
<w xml:id="w3473" lemma="do" pos="AUX" msd="Mood=Imp|VerbForm=Fin">Do</w>
<w xml:id="w3474" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w3475" lemma="add" pos="VERB" msd="VerbForm=Inf">add</w>
<w xml:id="w3476" lemma="salt" pos="NOUN" msd="Number=Sing">salt</w>
<w xml:id="w3477" lemma="yet" pos="ADV" join="right">yet</w>
<pc xml:id="w3478" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3479" lemma="because" pos="SCONJ">because</w>
<w xml:id="w3480" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3481" lemma="ham" pos="NOUN" msd="Number=Sing">ham</w>
<w xml:id="w3482" lemma="may" pos="AUX" msd="VerbForm=Fin">may</w>
<w xml:id="w3483" lemma="have" pos="VERB" msd="VerbForm=Inf">have</w>
<w xml:id="w3484" lemma="enough" pos="ADJ" msd="Degree=Pos" join="right">enough</w>
<pc xml:id="w3485" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:aux" target="#w3475 #w3473"/>
<link ana="ud-syn:advmod" target="#w3475 #w3474"/>
<link ana="ud-syn:root" target="#recipe2.9 #w3475"/>
<link ana="ud-syn:obj" target="#w3475 #w3476"/>
<link ana="ud-syn:advmod" target="#w3475 #w3477"/>
<link ana="ud-syn:punct" target="#w3483 #w3478"/>
<link ana="ud-syn:mark" target="#w3483 #w3479"/>
<link ana="ud-syn:det" target="#w3481 #w3480"/>
<link ana="ud-syn:nsubj" target="#w3483 #w3481"/>
<link ana="ud-syn:aux" target="#w3483 #w3482"/>
<link ana="ud-syn:advcl" target="#w3475 #w3483"/>
<link ana="ud-syn:obj" target="#w3483 #w3484"/>
<link ana="ud-syn:punct" target="#w3475 #w3485"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe2.10">
<w xml:id="w3486" lemma="peel" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Peel</w>
<w xml:id="w3487" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3488" lemma="carrot" pos="NOUN" msd="Number=Plur">carrots</w>
<w xml:id="w3489" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3490" lemma="slice" pos="VERB" msd="Mood=Imp|VerbForm=Fin">slice</w>
<w xml:id="w3491" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3492" lemma="into" pos="ADP">into</w>
<w xml:id="w3493" lemma="round" pos="NOUN" msd="Number=Plur" join="right">rounds</w>
<pc xml:id="w3494" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.10 #w3486"/>
<link ana="ud-syn:det" target="#w3488 #w3487"/>
<link ana="ud-syn:obj" target="#w3486 #w3488"/>
<link ana="ud-syn:cc" target="#w3490 #w3489"/>
<link ana="ud-syn:conj" target="#w3486 #w3490"/>
<link ana="ud-syn:obj" target="#w3490 #w3491"/>
<link ana="ud-syn:case" target="#w3493 #w3492"/>
<link ana="ud-syn:obl" target="#w3490 #w3493"/>
<link ana="ud-syn:punct" target="#w3486 #w3494"/>
</linkGrp>
</s>
<s xml:id="recipe2.11">
<w xml:id="w3495" lemma="split" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Split</w>
<w xml:id="w3496" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3497" lemma="leek" pos="NOUN" msd="Number=Plur">leeks</w>
<w xml:id="w3498" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3499" lemma="wash" pos="VERB" msd="Mood=Imp|VerbForm=Fin">wash</w>
<w xml:id="w3500" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3501" lemma="well" pos="ADV" msd="Degree=Pos" join="right">well</w>
<pc xml:id="w3502" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3503" lemma="since" pos="SCONJ">since</w>
<w xml:id="w3504" lemma="grit" pos="NOUN" msd="Number=Sing">grit</w>
<w xml:id="w3505" lemma="hide" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">hides</w>
<w xml:id="w3506" lemma="between" pos="ADP">between</w>
<w xml:id="w3507" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3508" lemma="leaf" pos="NOUN" msd="Number=Plur" join="right">leaves</w>
<pc xml:id="w3509" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.11 #w3495"/>
<link ana="ud-syn:det" target="#w3497 #w3496"/>
<link ana="ud-syn:obj" target="#w3495 #w3497"/>
<link ana="ud-syn:cc" target="#w3499 #w3498"/>
<link ana="ud-syn:conj" target="#w3495 #w3499"/>
<link ana="ud-syn:obj" target="#w3499 #w3500"/>
<link ana="ud-syn:advmod" target="#w3499 #w3501"/>
<link ana="ud-syn:punct" target="#w3505 #w3502"/>
<link ana="ud-syn:mark" target="#w3505 #w3503"/>
<link ana="ud-syn:nsubj" target="#w3505 #w3504"/>
<link ana="ud-syn:advcl" target="#w3495 #w3505"/>
<link ana="ud-syn:case" target="#w3508 #w3506"/>
<link ana="ud-syn:det" target="#w3508 #w3507"/>
<link ana="ud-syn:obl" target="#w3505 #w3508"/>
<link ana="ud-syn:punct" target="#w3495 #w3509"/>
</linkGrp>
</s>
<s xml:id="recipe2.12">
<w xml:id="w3510" lemma="melt" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Melt</w>
<w xml:id="w3511" lemma="some" pos="DET" msd="PronType=Ind">some</w>
<w xml:id="w3512" lemma="butter" pos="NOUN" msd="Number=Sing">butter</w>
<w xml:id="w3513" lemma="in" pos="ADP">in</w>
<w xml:id="w3514" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3515" lemma="second" pos="ADJ" msd="Degree=Pos|NumForm=Word|NumType=Ord">second</w>
<w xml:id="w3516" lemma="pan" pos="NOUN" msd="Number=Sing" join="right">pan</w>
<pc xml:id="w3517" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.12 #w3510"/>
<link ana="ud-syn:det" target="#w3512 #w3511"/>
<link ana="ud-syn:obj" target="#w3510 #w3512"/>
<link ana="ud-syn:case" target="#w3516 #w3513"/>
<link ana="ud-syn:det" target="#w3516 #w3514"/>
<link ana="ud-syn:amod" target="#w3516 #w3515"/>
<link ana="ud-syn:obl" target="#w3510 #w3516"/>
<link ana="ud-syn:punct" target="#w3510 #w3517"/>
</linkGrp>
</s>
<s xml:id="recipe2.13">
<w xml:id="w3518" lemma="cook" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Cook</w>
<w xml:id="w3519" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3520" lemma="vegetable" pos="NOUN" msd="Number=Plur">vegetables</w>
<w xml:id="w3521" lemma="gently" pos="ADV">gently</w>
<w xml:id="w3522" lemma="until" pos="SCONJ">until</w>
<w xml:id="w3523" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w3524" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w3525" lemma="soft" pos="ADJ" msd="Degree=Pos" join="right">soft</w>
<pc xml:id="w3526" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.13 #w3518"/>
<link ana="ud-syn:det" target="#w3520 #w3519"/>
<link ana="ud-syn:obj" target="#w3518 #w3520"/>
<link ana="ud-syn:advmod" target="#w3518 #w3521"/>
<link ana="ud-syn:mark" target="#w3525 #w3522"/>
<link ana="ud-syn:nsubj" target="#w3525 #w3523"/>
<link ana="ud-syn:cop" target="#w3525 #w3524"/>
<link ana="ud-syn:advcl" target="#w3518 #w3525"/>
<link ana="ud-syn:punct" target="#w3518 #w3526"/>
</linkGrp>
</s>
<s xml:id="recipe2.14">
<w xml:id="w3527" lemma="stir" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Stir</w>
<w xml:id="w3528" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3529" lemma="often" pos="ADV" join="right">often</w>
<pc xml:id="w3530" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3531" lemma="or" pos="CCONJ">or</w>
<w xml:id="w3532" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w3533" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w3534" lemma="stick" pos="VERB" msd="VerbForm=Inf" join="right">stick</w>
<pc xml:id="w3535" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.14 #w3527"/>
<link ana="ud-syn:obj" target="#w3527 #w3528"/>
<link ana="ud-syn:advmod" target="#w3527 #w3529"/>
<link ana="ud-syn:punct" target="#w3534 #w3530"/>
<link ana="ud-syn:cc" target="#w3534 #w3531"/>
<link ana="ud-syn:nsubj" target="#w3534 #w3532"/>
<link ana="ud-syn:aux" target="#w3534 #w3533"/>
<link ana="ud-syn:conj" target="#w3527 #w3534"/>
<link ana="ud-syn:punct" target="#w3527 #w3535"/>
</linkGrp>
</s>
<s xml:id="recipe2.15">
<w xml:id="w3536" lemma="drain" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Drain</w>
<w xml:id="w3537" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3538" lemma="barley" pos="NOUN" msd="Number=Sing">barley</w>
<w xml:id="w3539" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3540" lemma="tip" pos="VERB" msd="Mood=Imp|VerbForm=Fin">tip</w>
<w xml:id="w3541" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3542" lemma="over" pos="ADP">over</w>
<w xml:id="w3543" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs" join="right">them</w>
<pc xml:id="w3544" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.15 #w3536"/>
<link ana="ud-syn:det" target="#w3538 #w3537"/>
<link ana="ud-syn:obj" target="#w3536 #w3538"/>
<link ana="ud-syn:cc" target="#w3540 #w3539"/>
<link ana="ud-syn:conj" target="#w3536 #w3540"/>
<link ana="ud-syn:obj" target="#w3540 #w3541"/>
<link ana="ud-syn:case" target="#w3543 #w3542"/>
<link ana="ud-syn:obl" target="#w3540 #w3543"/>
<link ana="ud-syn:punct" target="#w3536 #w3544"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe2.16">
<w xml:id="w3545" lemma="lift" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Lift</w>
<w xml:id="w3546" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3547" lemma="bone" pos="NOUN" msd="Number=Sing">bone</w>
<w xml:id="w3548" lemma="from" pos="ADP">from</w>
<w xml:id="w3549" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3550" lemma="stock" pos="NOUN" msd="Number=Sing">stock</w>
<w xml:id="w3551" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3552" lemma="set" pos="VERB" msd="Mood=Imp|VerbForm=Fin">set</w>
<w xml:id="w3553" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3554" lemma="aside" pos="ADV">aside</w>
<w xml:id="w3555" lemma="to" pos="PART">to</w>
<w xml:id="w3556" lemma="cool" pos="VERB" msd="VerbForm=Inf" join="right">cool</w>
<pc xml:id="w3557" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.16 #w3545"/>
<link ana="ud-syn:det" target="#w3547 #w3546"/>
<link ana="ud-syn:obj" target="#w3545 #w3547"/>
<link ana="ud-syn:case" target="#w3550 #w3548"/>
<link ana="ud-syn:det" target="#w3550 #w3549"/>
<link ana="ud-syn:obl" target="#w3545 #w3550"/>
<link ana="ud-syn:cc" target="#w3552 #w3551"/>
<link ana="ud-syn:conj" target="#w3545 #w3552"/>
<link ana="ud-syn:obj" target="#w3552 #w3553"/>
<link ana="ud-syn:advmod" target="#w3552 #w3554"/>
<link ana="ud-syn:mark" target="#w3556 #w3555"/>
<link ana="ud-syn:advcl" target="#w3552 #w3556"/>
<link ana="ud-syn:punct" target="#w3545 #w3557"/>
</linkGrp>
</s>
<s xml:id="recipe2.17">
<w xml:id="w3558" lemma="strain" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Strain</w>
<w xml:id="w3559" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3560" lemma="stock" pos="NOUN" msd="Number=Sing">stock</w>
<w xml:id="w3561" lemma="over" pos="ADP">over</w>
<w xml:id="w3562" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3563" lemma="vegetable" pos="NOUN" msd="Number=Plur" join="right">vegetables</w>
<pc xml:id="w3564" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.17 #w3558"/>
<link ana="ud-syn:det" target="#w3560 #w3559"/>
<link ana="ud-syn:obj" target="#w3558 #w3560"/>
<link ana="ud-syn:case" target="#w3563 #w3561"/>
<link ana="ud-syn:det" target="#w3563 #w3562"/>
<link ana="ud-syn:obl" target="#w3558 #w3563"/>
<link ana="ud-syn:punct" target="#w3558 #w3564"/>
</linkGrp>
</s>
<s xml:id="recipe2.18">
<w xml:id="w3565" lemma="simmer" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Simmer</w>
<w xml:id="w3566" lemma="everything" pos="PRON" msd="Number=Sing|PronType=Tot">everything</w>
<w xml:id="w3567" lemma="for" pos="ADP">for</w>
<w xml:id="w3568" lemma="forty" pos="NUM" msd="NumForm=Word|NumType=Card">forty</w>
<w xml:id="w3569" lemma="minute" pos="NOUN" msd="Number=Plur" join="right">minutes</w>
<pc xml:id="w3570" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.18 #w3565"/>
<link ana="ud-syn:obj" target="#w3565 #w3566"/>
<link ana="ud-syn:case" target="#w3569 #w3567"/>
<link ana="ud-syn:nummod" target="#w3569 #w3568"/>
<link ana="ud-syn:obl" target="#w3565 #w3569"/>
<link ana="ud-syn:punct" target="#w3565 #w3570"/>
</linkGrp>
</s>
<s xml:id="recipe2.19">
<w xml:id="w3571" lemma="meanwhile" pos="ADV" join="right">Meanwhile</w>
<pc xml:id="w3572" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3573" lemma="pull" pos="VERB" msd="Mood=Imp|VerbForm=Fin">pull</w>
<w xml:id="w3574" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3575" lemma="meat" pos="NOUN" msd="Number=Sing">meat</w>
<w xml:id="w3576" lemma="from" pos="ADP">from</w>
<w xml:id="w3577" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3578" lemma="bone" pos="NOUN" msd="Number=Sing">bone</w>
<w xml:id="w3579" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3580" lemma="cut" pos="VERB" msd="Mood=Imp|VerbForm=Fin">cut</w>
<w xml:id="w3581" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3582" lemma="into" pos="ADP">into</w>
<w xml:id="w3583" lemma="small" pos="ADJ" msd="Degree=Pos">small</w>
<w xml:id="w3584" lemma="piece" pos="NOUN" msd="Number=Plur" join="right">pieces</w>
<pc xml:id="w3585" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w3573 #w3571"/>
<link ana="ud-syn:punct" target="#w3571 #w3572"/>
<link ana="ud-syn:root" target="#recipe2.19 #w3573"/>
<link ana="ud-syn:det" target="#w3575 #w3574"/>
<link ana="ud-syn:obj" target="#w3573 #w3575"/>
<link ana="ud-syn:case" target="#w3578 #w3576"/>
<link ana="ud-syn:det" target="#w3578 #w3577"/>
<link ana="ud-syn:obl" target="#w3573 #w3578"/>
<link ana="ud-syn:cc" target="#w3580 #w3579"/>
<link ana="ud-syn:conj" target="#w3573 #w3580"/>
<link ana="ud-syn:obj" target="#w3580 #w3581"/>
<link ana="ud-syn:case" target="#w3584 #w3582"/>
<link ana="ud-syn:amod" target="#w3584 #w3583"/>
<link ana="ud-syn:obl" target="#w3580 #w3584"/>
<link ana="ud-syn:punct" target="#w3573 #w3585"/>
</linkGrp>
</s>
<s xml:id="recipe2.20">
<w xml:id="w3586" lemma="shred" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Shred</w>
<w xml:id="w3587" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3588" lemma="cabbage" pos="NOUN" msd="Number=Sing">cabbage</w>
<w xml:id="w3589" lemma="finely" pos="ADV" join="right">finely</w>
<pc xml:id="w3590" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.20 #w3586"/>
<link ana="ud-syn:det" target="#w3588 #w3587"/>
<link ana="ud-syn:obj" target="#w3586 #w3588"/>
<link ana="ud-syn:advmod" target="#w3586 #w3589"/>
<link ana="ud-syn:punct" target="#w3586 #w3590"/>
</linkGrp>
</s>
<s xml:id="recipe2.21">
<w xml:id="w3591" lemma="drop" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Drop</w>
<w xml:id="w3592" lemma="both" pos="DET" msd="PronType=Tot">both</w>
<w xml:id="w3593" lemma="into" pos="ADP">into</w>
<w xml:id="w3594" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3595" lemma="pan" pos="NOUN" msd="Number=Sing">pan</w>
<w xml:id="w3596" lemma="for" pos="ADP">for</w>
<w xml:id="w3597" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3598" lemma="last" pos="ADJ" msd="Degree=Pos">last</w>
<w xml:id="w3599" lemma="five" pos="NUM" msd="NumForm=Word|NumType=Card">five</w>
<w xml:id="w3600" lemma="minute" pos="NOUN" msd="Number=Plur" join="right">minutes</w>
<pc xml:id="w3601" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.21 #w3591"/>
<link ana="ud-syn:obj" target="#w3591 #w3592"/>
<link ana="ud-syn:case" target="#w3595 #w3593"/>
<link ana="ud-syn:det" target="#w3595 #w3594"/>
<link ana="ud-syn:obl" target="#w3591 #w3595"/>
<link ana="ud-syn:case" target="#w3600 #w3596"/>
<link ana="ud-syn:det" target="#w3600 #w3597"/>
<link ana="ud-syn:amod" target="#w3600 #w3598"/>
<link ana="ud-syn:nummod" target="#w3600 #w3599"/>
<link ana="ud-syn:obl" target="#w3591 #w3600"/>
<link ana="ud-syn:punct" target="#w3591 #w3601"/>
</linkGrp>
</s>
<s xml:id="recipe2.22">
<w xml:id="w3602" lemma="cabbage" pos="NOUN" msd="Number=Sing">Cabbage</w>
<w xml:id="w3603" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w3604" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w3605" lemma="boil" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">boiled</w>
<w xml:id="w3606" lemma="too" pos="ADV">too</w>
<w xml:id="w3607" lemma="long" pos="ADV" msd="Degree=Pos">long</w>
<w xml:id="w3608" lemma="lose" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">loses</w>
<w xml:id="w3609" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">its</w>
<w xml:id="w3610" lemma="colour" pos="NOUN" msd="Number=Sing">colour</w>
<w xml:id="w3611" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3612" lemma="smell" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">smells</w>
<w xml:id="w3613" lemma="bad" pos="ADJ" msd="Degree=Pos" join="right">bad</w>
<pc xml:id="w3614" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w3608 #w3602"/>
<link ana="ud-syn:nsubj_pass" target="#w3605 #w3603"/>
<link ana="ud-syn:aux_pass" target="#w3605 #w3604"/>
<link ana="ud-syn:acl_relcl" target="#w3602 #w3605"/>
<link ana="ud-syn:advmod" target="#w3607 #w3606"/>
<link ana="ud-syn:advmod" target="#w3605 #w3607"/>
<link ana="ud-syn:root" target="#recipe2.22 #w3608"/>
<link ana="ud-syn:nmod_poss" target="#w3610 #w3609"/>
<link ana="ud-syn:obj" target="#w3608 #w3610"/>
<link ana="ud-syn:cc" target="#w3612 #w3611"/>
<link ana="ud-syn:conj" target="#w3608 #w3612"/>
<link ana="ud-syn:xcomp" target="#w3612 #w3613"/>
<link ana="ud-syn:punct" target="#w3608 #w3614"/>
</linkGrp>
</s>
<s xml:id="recipe2.23">
<w xml:id="w3615" lemma="taste" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Taste</w>
<w xml:id="w3616" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3617" lemma="soup" pos="NOUN" msd="Number=Sing">soup</w>
<w xml:id="w3618" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3619" lemma="season" pos="VERB" msd="Mood=Imp|VerbForm=Fin">season</w>
<w xml:id="w3620" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3621" lemma="with" pos="ADP">with</w>
<w xml:id="w3622" lemma="pepper" pos="NOUN" msd="Number=Sing" join="right">pepper</w>
<pc xml:id="w3623" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.23 #w3615"/>
<link ana="ud-syn:det" target="#w3617 #w3616"/>
<link ana="ud-syn:obj" target="#w3615 #w3617"/>
<link ana="ud-syn:cc" target="#w3619 #w3618"/>
<link ana="ud-syn:conj" target="#w3615 #w3619"/>
<link ana="ud-syn:obj" target="#w3619 #w3620"/>
<link ana="ud-syn:case" target="#w3622 #w3621"/>
<link ana="ud-syn:obl" target="#w3619 #w3622"/>
<link ana="ud-syn:punct" target="#w3615 #w3623"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe2.24">
<w xml:id="w3624" lemma="serve" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Serve</w>
<w xml:id="w3625" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3626" lemma="in" pos="ADP">in</w>
<w xml:id="w3627" lemma="warm" pos="ADJ" msd="Degree=Pos">warm</w>
<w xml:id="w3628" lemma="bowl" pos="NOUN" msd="Number=Plur" join="right">bowls</w>
<pc xml:id="w3629" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3630" lemma="with" pos="ADP">with</w>
<w xml:id="w3631" lemma="brown" pos="ADJ" msd="Degree=Pos">brown</w>
<w xml:id="w3632" lemma="bread" pos="NOUN" msd="Number=Sing">bread</w>
<w xml:id="w3633" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3634" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3635" lemma="strong" pos="ADJ" msd="Degree=Pos">strong</w>
<w xml:id="w3636" lemma="cheese" pos="NOUN" msd="Number=Sing" join="right">cheese</w>
<pc xml:id="w3637" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.24 #w3624"/>
<link ana="ud-syn:obj" target="#w3624 #w3625"/>
<link ana="ud-syn:case" target="#w3628 #w3626"/>
<link ana="ud-syn:amod" target="#w3628 #w3627"/>
<link ana="ud-syn:obl" target="#w3624 #w3628"/>
<link ana="ud-syn:punct" target="#w3632 #w3629"/>
<link ana="ud-syn:case" target="#w3632 #w3630"/>
<link ana="ud-syn:amod" target="#w3632 #w3631"/>
<link ana="ud-syn:obl" target="#w3624 #w3632"/>
<link ana="ud-syn:cc" target="#w3636 #w3633"/>
<link ana="ud-syn:det" target="#w3636 #w3634"/>
<link ana="ud-syn:amod" target="#w3636 #w3635"/>
<link ana="ud-syn:conj" target="#w3632 #w3636"/>
<link ana="ud-syn:punct" target="#w3624 #w3637"/>
</linkGrp>
</s>
<s xml:id="recipe2.25">
<w xml:id="w3638" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w3639" lemma="barley" pos="NOUN" msd="Number=Sing">barley</w>
<w xml:id="w3640" lemma="swell" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">swells</w>
<w xml:id="w3641" lemma="as" pos="SCONJ">as</w>
<w xml:id="w3642" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3643" lemma="stand" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">stands</w>
<pc xml:id="w3644" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3645" lemma="so" pos="ADV">so</w>
<w xml:id="w3646" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w3647" lemma="may" pos="AUX" msd="VerbForm=Fin">may</w>
<w xml:id="w3648" lemma="need" pos="VERB" msd="VerbForm=Inf">need</w>
<w xml:id="w3649" lemma="to" pos="PART">to</w>
<w xml:id="w3650" lemma="thin" pos="VERB" msd="VerbForm=Inf">thin</w>
<w xml:id="w3651" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3652" lemma="soup" pos="NOUN" msd="Number=Sing">soup</w>
<w xml:id="w3653" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3654" lemma="next" pos="ADJ" msd="Degree=Pos">next</w>
<w xml:id="w3655" lemma="day" pos="NOUN" msd="Number=Sing" join="right">day</w>
<pc xml:id="w3656" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w3639 #w3638"/>
<link ana="ud-syn:nsubj" target="#w3640 #w3639"/>
<link ana="ud-syn:root" target="#recipe2.25 #w3640"/>
<link ana="ud-syn:mark" target="#w3643 #w3641"/>
<link ana="ud-syn:nsubj" target="#w3643 #w3642"/>
<link ana="ud-syn:advcl" target="#w3640 #w3643"/>
<link ana="ud-syn:punct" target="#w3648 #w3644"/>
<link ana="ud-syn:advmod" target="#w3648 #w3645"/>
<link ana="ud-syn:nsubj" target="#w3648 #w3646"/>
<link ana="ud-syn:aux" target="#w3648 #w3647"/>
<link ana="ud-syn:conj" target="#w3640 #w3648"/>
<link ana="ud-syn:mark" target="#w3650 #w3649"/>
<link ana="ud-syn:xcomp" target="#w3648 #w3650"/>
<link ana="ud-syn:det" target="#w3652 #w3651"/>
<link ana="ud-syn:obj" target="#w3650 #w3652"/>
<link ana="ud-syn:det" target="#w3655 #w3653"/>
<link ana="ud-syn:amod" target="#w3655 #w3654"/>
<link ana="ud-syn:obl_unmarked" target="#w3650 #w3655"/>
<link ana="ud-syn:punct" target="#w3640 #w3656"/>
</linkGrp>
</s>
<s xml:id="recipe2.26">
<w xml:id="w3657" lemma="use" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Use</w>
<w xml:id="w3658" lemma="water" pos="NOUN" msd="Number=Sing">water</w>
<w xml:id="w3659" lemma="or" pos="CCONJ">or</w>
<w xml:id="w3660" lemma="milk" pos="NOUN" msd="Number=Sing">milk</w>
<w xml:id="w3661" lemma="for" pos="ADP">for</w>
<w xml:id="w3662" lemma="this" pos="PRON" msd="Number=Sing|PronType=Dem" join="right">this</w>
<pc xml:id="w3663" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.26 #w3657"/>
<link ana="ud-syn:obj" target="#w3657 #w3658"/>
<link ana="ud-syn:cc" target="#w3660 #w3659"/>
<link ana="ud-syn:conj" target="#w3658 #w3660"/>
<link ana="ud-syn:case" target="#w3662 #w3661"/>
<link ana="ud-syn:obl" target="#w3657 #w3662"/>
<link ana="ud-syn:punct" target="#w3657 #w3663"/>
</linkGrp>
</s>
<s xml:id="recipe2.27">
<w xml:id="w3664" lemma="store" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Store</w>
<w xml:id="w3665" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3666" lemma="rest" pos="NOUN" msd="Number=Sing">rest</w>
<w xml:id="w3667" lemma="in" pos="ADP">in</w>
<w xml:id="w3668" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3669" lemma="cold" pos="ADJ" msd="Degree=Pos">cold</w>
<w xml:id="w3670" lemma="place" pos="NOUN" msd="Number=Sing">place</w>
<w xml:id="w3671" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3672" lemma="eat" pos="VERB" msd="Mood=Imp|VerbForm=Fin">eat</w>
<w xml:id="w3673" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3674" lemma="within" pos="ADP">within</w>
<w xml:id="w3675" lemma="three" pos="NUM" msd="NumForm=Word|NumType=Card">three</w>
<w xml:id="w3676" lemma="day" pos="NOUN" msd="Number=Plur" join="right">days</w>
<pc xml:id="w3677" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.27 #w3664"/>
<link ana="ud-syn:det" target="#w3666 #w3665"/>
<link ana="ud-syn:obj" target="#w3664 #w3666"/>
<link ana="ud-syn:case" target="#w3670 #w3667"/>
<link ana="ud-syn:det" target="#w3670 #w3668"/>
<link ana="ud-syn:amod" target="#w3670 #w3669"/>
<link ana="ud-syn:obl" target="#w3664 #w3670"/>
<link ana="ud-syn:cc" target="#w3672 #w3671"/>
<link ana="ud-syn:conj" target="#w3664 #w3672"/>
<link ana="ud-syn:obj" target="#w3672 #w3673"/>
<link ana="ud-syn:case" target="#w3676 #w3674"/>
<link ana="ud-syn:nummod" target="#w3676 #w3675"/>
<link ana="ud-syn:obl" target="#w3672 #w3676"/>
<link ana="ud-syn:punct" target="#w3664 #w3677"/>
</linkGrp>
</s>
<s xml:id="recipe2.28">
<w xml:id="w3678" lemma="boil" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Boil</w>
<w xml:id="w3679" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3680" lemma="well" pos="ADV" msd="Degree=Pos">well</w>
<w xml:id="w3681" lemma="before" pos="SCONJ">before</w>
<w xml:id="w3682" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w3683" lemma="bring" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">bring</w>
<w xml:id="w3684" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3685" lemma="back" pos="ADV">back</w>
<w xml:id="w3686" lemma="to" pos="ADP">to</w>
<w xml:id="w3687" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3688" lemma="table" pos="NOUN" msd="Number=Sing" join="right">table</w>
<pc xml:id="w3689" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe2.28 #w3678"/>
<link ana="ud-syn:obj" target="#w3678 #w3679"/>
<link ana="ud-syn:advmod" target="#w3678 #w3680"/>
<link ana="ud-syn:mark" target="#w3683 #w3681"/>
<link ana="ud-syn:nsubj" target="#w3683 #w3682"/>
<link ana="ud-syn:advcl" target="#w3678 #w3683"/>
<link ana="ud-syn:obj" target="#w3683 #w3684"/>
<link ana="ud-syn:advmod" target="#w3683 #w3685"/>
<link ana="ud-syn:case" target="#w3688 #w3686"/>
<link ana="ud-syn:det" target="#w3688 #w3687"/>
<link ana="ud-syn:obl" target="#w3683 #w3688"/>
<link ana="ud-syn:punct" target="#w3678 #w3689"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="recipe3">
<teiHeader>
<fileDesc><titleStmt><title>Plum cake</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">recipe</term><term type="year">2006</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="recipe3.1">
<w xml:id="w3690" lemma="make" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Make</w>
<w xml:id="w3691" lemma="this" pos="DET" msd="Number=Sing|PronType=Dem">this</w>
<w xml:id="w3692" lemma="cake" pos="NOUN" msd="Number=Sing">cake</w>
<w xml:id="w3693" lemma="in" pos="ADP">in</w>
<w xml:id="w3694" lemma="September" pos="PROPN" msd="Number=Sing" join="right">September</w>
<pc xml:id="w3695" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3696" lemma="when" pos="ADV" msd="PronType=Int">when</w>
<w xml:id="w3697" lemma="plum" pos="NOUN" msd="Number=Plur">plums</w>
<w xml:id="w3698" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w3699" lemma="cheap" pos="ADJ" msd="Degree=Pos" join="right">cheap</w>
<pc xml:id="w3700" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.1 #w3690"/>
<link ana="ud-syn:det" target="#w3692 #w3691"/>
<link ana="ud-syn:obj" target="#w3690 #w3692"/>
<link ana="ud-syn:case" target="#w3694 #w3693"/>
<link ana="ud-syn:obl" target="#w3690 #w3694"/>
<link ana="ud-syn:punct" target="#w3699 #w3695"/>
<link ana="ud-syn:advmod" target="#w3699 #w3696"/>
<link ana="ud-syn:nsubj" target="#w3699 #w3697"/>
<link ana="ud-syn:cop" target="#w3699 #w3698"/>
<link ana="ud-syn:advcl" target="#w3690 #w3699"/>
<link ana="ud-syn:punct" target="#w3690 #w3700"/>
</linkGrp>
</s>
<s xml:id="recipe3.2">
<w xml:id="w3701" lemma="choose" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Choose</w>
<w xml:id="w3702" lemma="dark" pos="ADJ" msd="Degree=Pos">dark</w>
<w xml:id="w3703" lemma="fruit" pos="NOUN" msd="Number=Sing">fruit</w>
<w xml:id="w3704" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w3705" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w3706" lemma="still" pos="ADV">still</w>
<w xml:id="w3707" lemma="firm" pos="ADJ" msd="Degree=Pos" join="right">firm</w>
<pc xml:id="w3708" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.2 #w3701"/>
<link ana="ud-syn:amod" target="#w3703 #w3702"/>
<link ana="ud-syn:obj" target="#w3701 #w3703"/>
<link ana="ud-syn:nsubj" target="#w3707 #w3704"/>
<link ana="ud-syn:cop" target="#w3707 #w3705"/>
<link ana="ud-syn:advmod" target="#w3707 #w3706"/>
<link ana="ud-syn:acl_relcl" target="#w3703 #w3707"/>
<link ana="ud-syn:punct" target="#w3701 #w3708"/>
</linkGrp>
</s>
<s xml:id="recipe3.3">
<w xml:id="w3709" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">You</w>
<w xml:id="w3710" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w3711" lemma="need" pos="VERB" msd="VerbForm=Inf">need</w>
<w xml:id="w3712" lemma="ten" pos="NUM" msd="NumForm=Word|NumType=Card">ten</w>
<w xml:id="w3713" lemma="plum" pos="NOUN" msd="Number=Plur" join="right">plums</w>
<pc xml:id="w3714" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3715" lemma="three" pos="NUM" msd="NumForm=Word|NumType=Card">three</w>
<w xml:id="w3716" lemma="egg" pos="NOUN" msd="Number=Plur">eggs</w>
<w xml:id="w3717" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3718" lemma="150" pos="NUM" msd="NumForm=Digit|NumType=Card">150</w>
<w xml:id="w3719" lemma="gram" pos="NOUN" msd="Number=Plur">grams</w>
<w xml:id="w3720" lemma="of" pos="ADP">of</w>
<w xml:id="w3721" lemma="butter" pos="NOUN" msd="Number=Sing" join="right">butter</w>
<pc xml:id="w3722" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w3711 #w3709"/>
<link ana="ud-syn:aux" target="#w3711 #w3710"/>
<link ana="ud-syn:root" target="#recipe3.3 #w3711"/>
<link ana="ud-syn:nummod" target="#w3713 #w3712"/>
<link ana="ud-syn:obj" target="#w3711 #w3713"/>
<link ana="ud-syn:punct" target="#w3716 #w3714"/>
<link ana="ud-syn:nummod" target="#w3716 #w3715"/>
<link ana="ud-syn:conj" target="#w3713 #w3716"/>
<link ana="ud-syn:cc" target="#w3719 #w3717"/>
<link ana="ud-syn:nummod" target="#w3719 #w3718"/>
<link ana="ud-syn:conj" target="#w3713 #w3719"/>
<link ana="ud-syn:case" target="#w3721 #w3720"/>
<link ana="ud-syn:nmod" target="#w3719 #w3721"/>
<link ana="ud-syn:punct" target="#w3711 #w3722"/>
</linkGrp>
</s>
<s xml:id="recipe3.4">
<w xml:id="w3723" lemma="weigh" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Weigh</w>
<w xml:id="w3724" lemma="out" pos="ADP">out</w>
<w xml:id="w3725" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3726" lemma="same" pos="ADJ" msd="Degree=Pos">same</w>
<w xml:id="w3727" lemma="amount" pos="NOUN" msd="Number=Sing">amount</w>
<w xml:id="w3728" lemma="of" pos="ADP">of</w>
<w xml:id="w3729" lemma="sugar" pos="NOUN" msd="Number=Sing">sugar</w>
<w xml:id="w3730" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3731" lemma="flour" pos="NOUN" msd="Number=Sing" join="right">flour</w>
<pc xml:id="w3732" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.4 #w3723"/>
<link ana="ud-syn:compound_prt" target="#w3723 #w3724"/>
<link ana="ud-syn:det" target="#w3727 #w3725"/>
<link ana="ud-syn:amod" target="#w3727 #w3726"/>
<link ana="ud-syn:obj" target="#w3723 #w3727"/>
<link ana="ud-syn:case" target="#w3729 #w3728"/>
<link ana="ud-syn:nmod" target="#w3727 #w3729"/>
<link ana="ud-syn:cc" target="#w3731 #w3730"/>
<link ana="ud-syn:conj" target="#w3729 #w3731"/>
<link ana="ud-syn:punct" target="#w3723 #w3732"/>
</linkGrp>
</s>
<s xml:id="recipe3.5">
<w xml:id="w3733" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
<w xml:id="w3734" lemma="handful" pos="NOUN" msd="Number=Sing">handful</w>
<w xml:id="w3735" lemma="of" pos="ADP">of</w>
<w xml:id="w3736" lemma="grind" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">ground</w>
<w xml:id="w3737" lemma="almond" pos="NOUN" msd="Number=Plur">almonds</w>
<w xml:id="w3738" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w3739" lemma="keep" pos="VERB" msd="VerbForm=Inf">keep</w>
<w xml:id="w3740" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3741" lemma="cake" pos="NOUN" msd="Number=Sing">cake</w>
<w xml:id="w3742" lemma="moist" pos="ADJ" msd="Degree=Pos" join="right">moist</w>
<pc xml:id="w3743" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w3734 #w3733"/>
<link ana="ud-syn:nsubj" target="#w3739 #w3734"/>
<link ana="ud-syn:case" target="#w3737 #w3735"/>
<link ana="ud-syn:amod" target="#w3737 #w3736"/>
<link ana="ud-syn:nmod" target="#w3734 #w3737"/>
<link ana="ud-syn:aux" target="#w3739 #w3738"/>
<link ana="ud-syn:root" target="#recipe3.5 #w3739"/>
<link ana="ud-syn:det" target="#w3741 #w3740"/>
<link ana="ud-syn:obj" target="#w3739 #w3741"/>
<link ana="ud-syn:xcomp" target="#w3739 #w3742"/>
<link ana="ud-syn:punct" target="#w3739 #w3743"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe3.6">
<w xml:id="w3744" lemma="heat" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Heat</w>
<w xml:id="w3745" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3746" lemma="oven" pos="NOUN" msd="Number=Sing">oven</w>
<w xml:id="w3747" lemma="to" pos="ADP">to</w>
<w xml:id="w3748" lemma="180" pos="NUM" msd="NumForm=Digit|NumType=Card">180</w>
<w xml:id="w3749" lemma="degree" pos="NOUN" msd="Number=Plur" join="right">degrees</w>
<pc xml:id="w3750" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.6 #w3744"/>
<link ana="ud-syn:det" target="#w3746 #w3745"/>
<link ana="ud-syn:obj" target="#w3744 #w3746"/>
<link ana="ud-syn:case" target="#w3749 #w3747"/>
<link ana="ud-syn:nummod" target="#w3749 #w3748"/>
<link ana="ud-syn:obl" target="#w3744 #w3749"/>
<link ana="ud-syn:punct" target="#w3744 #w3750"/>
</linkGrp>
</s>
<s xml:id="recipe3.7">
<w xml:id="w3751" lemma="grease" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Grease</w>
<w xml:id="w3752" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3753" lemma="round" pos="ADP">round</w>
<w xml:id="w3754" lemma="tin" pos="NOUN" msd="Number=Sing">tin</w>
<w xml:id="w3755" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3756" lemma="line" pos="VERB" msd="Mood=Imp|VerbForm=Fin">line</w>
<w xml:id="w3757" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3758" lemma="base" pos="NOUN" msd="Number=Sing">base</w>
<w xml:id="w3759" lemma="with" pos="ADP">with</w>
<w xml:id="w3760" lemma="paper" pos="NOUN" msd="Number=Sing" join="right">paper</w>
<pc xml:id="w3761" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.7 #w3751"/>
<link ana="ud-syn:det" target="#w3754 #w3752"/>
<link ana="ud-syn:case" target="#w3754 #w3753"/>
<link ana="ud-syn:obj" target="#w3751 #w3754"/>
<link ana="ud-syn:cc" target="#w3756 #w3755"/>
<link ana="ud-syn:conj" target="#w3751 #w3756"/>
<link ana="ud-syn:det" target="#w3758 #w3757"/>
<link ana="ud-syn:obj" target="#w3756 #w3758"/>
<link ana="ud-syn:case" target="#w3760 #w3759"/>
<link ana="ud-syn:obl" target="#w3756 #w3760"/>
<link ana="ud-syn:punct" target="#w3751 #w3761"/>
</linkGrp>
</s>
<s xml:id="recipe3.8">
<w xml:id="w3762" lemma="cut" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Cut</w>
<w xml:id="w3763" lemma="each" pos="DET" msd="PronType=Tot">each</w>
<w xml:id="w3764" lemma="plum" pos="NOUN" msd="Number=Sing">plum</w>
<w xml:id="w3765" lemma="in" pos="ADP">in</w>
<w xml:id="w3766" lemma="half" pos="NOUN" msd="Number=Sing">half</w>
<w xml:id="w3767" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3768" lemma="remove" pos="VERB" msd="Mood=Imp|VerbForm=Fin">remove</w>
<w xml:id="w3769" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3770" lemma="stone" pos="NOUN" msd="Number=Sing" join="right">stone</w>
<pc xml:id="w3771" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.8 #w3762"/>
<link ana="ud-syn:det" target="#w3764 #w3763"/>
<link ana="ud-syn:obj" target="#w3762 #w3764"/>
<link ana="ud-syn:case" target="#w3766 #w3765"/>
<link ana="ud-syn:obl" target="#w3762 #w3766"/>
<link ana="ud-syn:cc" target="#w3768 #w3767"/>
<link ana="ud-syn:conj" target="#w3762 #w3768"/>
<link ana="ud-syn:det" target="#w3770 #w3769"/>
<link ana="ud-syn:obj" target="#w3768 #w3770"/>
<link ana="ud-syn:punct" target="#w3762 #w3771"/>
</linkGrp>
</s>
<s xml:id="recipe3.9">
<w xml:id="w3772" lemma="dust" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Dust</w>
<w xml:id="w3773" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3774" lemma="half" pos="NOUN" msd="Number=Plur">halves</w>
<w xml:id="w3775" lemma="with" pos="ADP">with</w>
<w xml:id="w3776" lemma="cinnamon" pos="NOUN" msd="Number=Sing">cinnamon</w>
<w xml:id="w3777" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3778" lemma="leave" pos="VERB" msd="Mood=Imp|VerbForm=Fin">leave</w>
<w xml:id="w3779" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3780" lemma="on" pos="ADP">on</w>
<w xml:id="w3781" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3782" lemma="plate" pos="NOUN" msd="Number=Sing" join="right">plate</w>
<pc xml:id="w3783" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.9 #w3772"/>
<link ana="ud-syn:det" target="#w3774 #w3773"/>
<link ana="ud-syn:obj" target="#w3772 #w3774"/>
<link ana="ud-syn:case" target="#w3776 #w3775"/>
<link ana="ud-syn:obl" target="#w3772 #w3776"/>
<link ana="ud-syn:cc" target="#w3778 #w3777"/>
<link ana="ud-syn:conj" target="#w3772 #w3778"/>
<link ana="ud-syn:obj" target="#w3778 #w3779"/>
<link ana="ud-syn:case" target="#w3782 #w3780"/>
<link ana="ud-syn:det" target="#w3782 #w3781"/>
<link ana="ud-syn:obl" target="#w3778 #w3782"/>
<link ana="ud-syn:punct" target="#w3772 #w3783"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe3.10">
<w xml:id="w3784" lemma="beat" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Beat</w>
<w xml:id="w3785" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3786" lemma="butter" pos="NOUN" msd="Number=Sing">butter</w>
<w xml:id="w3787" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3788" lemma="sugar" pos="NOUN" msd="Number=Sing">sugar</w>
<w xml:id="w3789" lemma="until" pos="SCONJ">until</w>
<w xml:id="w3790" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w3791" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w3792" lemma="pale" pos="ADJ" msd="Degree=Pos" join="right">pale</w>
<pc xml:id="w3793" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.10 #w3784"/>
<link ana="ud-syn:det" target="#w3786 #w3785"/>
<link ana="ud-syn:obj" target="#w3784 #w3786"/>
<link ana="ud-syn:cc" target="#w3788 #w3787"/>
<link ana="ud-syn:conj" target="#w3786 #w3788"/>
<link ana="ud-syn:mark" target="#w3792 #w3789"/>
<link ana="ud-syn:nsubj" target="#w3792 #w3790"/>
<link ana="ud-syn:cop" target="#w3792 #w3791"/>
<link ana="ud-syn:advcl" target="#w3784 #w3792"/>
<link ana="ud-syn:punct" target="#w3784 #w3793"/>
</linkGrp>
</s>
<s xml:id="recipe3.11">
<w xml:id="w3794" lemma="this" pos="PRON" msd="Number=Sing|PronType=Dem">This</w>
<w xml:id="w3795" lemma="take" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">takes</w>
<w xml:id="w3796" lemma="about" pos="ADV">about</w>
<w xml:id="w3797" lemma="ten" pos="NUM" msd="NumForm=Word|NumType=Card">ten</w>
<w xml:id="w3798" lemma="minute" pos="NOUN" msd="Number=Plur">minutes</w>
<w xml:id="w3799" lemma="by" pos="ADP">by</w>
<w xml:id="w3800" lemma="hand" pos="NOUN" msd="Number=Sing" join="right">hand</w>
<pc xml:id="w3801" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3802" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3803" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3804" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w3805" lemma="hard" pos="ADJ" msd="Degree=Pos">hard</w>
<w xml:id="w3806" lemma="work" pos="NOUN" msd="Number=Sing" join="right">work</w>
<pc xml:id="w3807" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w3795 #w3794"/>
<link ana="ud-syn:root" target="#recipe3.11 #w3795"/>
<link ana="ud-syn:advmod" target="#w3797 #w3796"/>
<link ana="ud-syn:nummod" target="#w3798 #w3797"/>
<link ana="ud-syn:obj" target="#w3795 #w3798"/>
<link ana="ud-syn:case" target="#w3800 #w3799"/>
<link ana="ud-syn:obl" target="#w3795 #w3800"/>
<link ana="ud-syn:punct" target="#w3806 #w3801"/>
<link ana="ud-syn:cc" target="#w3806 #w3802"/>
<link ana="ud-syn:nsubj" target="#w3806 #w3803"/>
<link ana="ud-syn:cop" target="#w3806 #w3804"/>
<link ana="ud-syn:amod" target="#w3806 #w3805"/>
<link ana="ud-syn:conj" target="#w3795 #w3806"/>
<link ana="ud-syn:punct" target="#w3795 #w3807"/>
</linkGrp>
</s>
<s xml:id="recipe3.12">
<w xml:id="w3808" lemma="break" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Break</w>
<w xml:id="w3809" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3810" lemma="egg" pos="NOUN" msd="Number=Plur">eggs</w>
<w xml:id="w3811" lemma="into" pos="ADP">into</w>
<w xml:id="w3812" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3813" lemma="jug" pos="NOUN" msd="Number=Sing">jug</w>
<w xml:id="w3814" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3815" lemma="whisk" pos="VERB" msd="Mood=Imp|VerbForm=Fin">whisk</w>
<w xml:id="w3816" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3817" lemma="with" pos="ADP">with</w>
<w xml:id="w3818" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3819" lemma="fork" pos="NOUN" msd="Number=Sing" join="right">fork</w>
<pc xml:id="w3820" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.12 #w3808"/>
<link ana="ud-syn:det" target="#w3810 #w3809"/>
<link ana="ud-syn:obj" target="#w3808 #w3810"/>
<link ana="ud-syn:case" target="#w3813 #w3811"/>
<link ana="ud-syn:det" target="#w3813 #w3812"/>
<link ana="ud-syn:obl" target="#w3808 #w3813"/>
<link ana="ud-syn:cc" target="#w3815 #w3814"/>
<link ana="ud-syn:conj" target="#w3808 #w3815"/>
<link ana="ud-syn:obj" target="#w3815 #w3816"/>
<link ana="ud-syn:case" target="#w3819 #w3817"/>
<link ana="ud-syn:det" target="#w3819 #w3818"/>
<link ana="ud-syn:obl" target="#w3815 #w3819"/>
<link ana="ud-syn:punct" target="#w3808 #w3820"/>
</linkGrp>
</s>
<s xml:id="recipe3.13">
<w xml:id="w3821" lemma="pour" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Pour</w>
<w xml:id="w3822" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w3823" lemma="into" pos="ADP">into</w>
<w xml:id="w3824" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3825" lemma="bowl" pos="NOUN" msd="Number=Sing">bowl</w>
<w xml:id="w3826" lemma="in" pos="ADP">in</w>
<w xml:id="w3827" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3828" lemma="thin" pos="ADJ" msd="Degree=Pos">thin</w>
<w xml:id="w3829" lemma="stream" pos="NOUN" msd="Number=Sing" join="right">stream</w>
<pc xml:id="w3830" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.13 #w3821"/>
<link ana="ud-syn:obj" target="#w3821 #w3822"/>
<link ana="ud-syn:case" target="#w3825 #w3823"/>
<link ana="ud-syn:det" target="#w3825 #w3824"/>
<link ana="ud-syn:obl" target="#w3821 #w3825"/>
<link ana="ud-syn:case" target="#w3829 #w3826"/>
<link ana="ud-syn:det" target="#w3829 #w3827"/>
<link ana="ud-syn:amod" target="#w3829 #w3828"/>
<link ana="ud-syn:obl" target="#w3821 #w3829"/>
<link ana="ud-syn:punct" target="#w3821 #w3830"/>
</linkGrp>
</s>
<s xml:id="recipe3.14">
<w xml:id="w3831" lemma="if" pos="SCONJ">If</w>
<w xml:id="w3832" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3833" lemma="mixture" pos="NOUN" msd="Number=Sing">mixture</w>
<w xml:id="w3834" lemma="start" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">starts</w>
<w xml:id="w3835" lemma="to" pos="PART">to</w>
<w xml:id="w3836" lemma="split" pos="VERB" msd="VerbForm=Inf" join="right">split</w>
<pc xml:id="w3837" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3838" lemma="add" pos="VERB" msd="Mood=Imp|VerbForm=Fin">add</w>
<w xml:id="w3839" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3840" lemma="spoonful" pos="NOUN" msd="Number=Sing">spoonful</w>
<w xml:id="w3841" lemma="of" pos="ADP">of</w>
<w xml:id="w3842" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3843" lemma="flour" pos="NOUN" msd="Number=Sing" join="right">flour</w>
<pc xml:id="w3844" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:mark" target="#w3834 #w3831"/>
<link ana="ud-syn:det" target="#w3833 #w3832"/>
<link ana="ud-syn:nsubj" target="#w3834 #w3833"/>
<link ana="ud-syn:advcl" target="#w3838 #w3834"/>
<link ana="ud-syn:mark" target="#w3836 #w3835"/>
<link ana="ud-syn:xcomp" target="#w3834 #w3836"/>
<link ana="ud-syn:punct" target="#w3834 #w3837"/>
<link ana="ud-syn:root" target="#recipe3.14 #w3838"/>
<link ana="ud-syn:det" target="#w3840 #w3839"/>
<link ana="ud-syn:obj" target="#w3838 #w3840"/>
<link ana="ud-syn:case" target="#w3843 #w3841"/>
<link ana="ud-syn:det" target="#w3843 #w3842"/>
<link ana="ud-syn:nmod" target="#w3840 #w3843"/>
<link ana="ud-syn:punct" target="#w3838 #w3844"/>
</linkGrp>
</s>
<s xml:id="recipe3.15">
<w xml:id="w3845" lemma="fold" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Fold</w>
<w xml:id="w3846" lemma="in" pos="ADP">in</w>
<w xml:id="w3847" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3848" lemma="rest" pos="NOUN" msd="Number=Sing">rest</w>
<w xml:id="w3849" lemma="with" pos="ADP">with</w>
<w xml:id="w3850" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3851" lemma="light" pos="ADJ" msd="Degree=Pos">light</w>
<w xml:id="w3852" lemma="hand" pos="NOUN" msd="Number=Sing" join="right">hand</w>
<pc xml:id="w3853" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.15 #w3845"/>
<link ana="ud-syn:compound_prt" target="#w3845 #w3846"/>
<link ana="ud-syn:det" target="#w3848 #w3847"/>
<link ana="ud-syn:obj" target="#w3845 #w3848"/>
<link ana="ud-syn:case" target="#w3852 #w3849"/>
<link ana="ud-syn:det" target="#w3852 #w3850"/>
<link ana="ud-syn:amod" target="#w3852 #w3851"/>
<link ana="ud-syn:obl" target="#w3845 #w3852"/>
<link ana="ud-syn:punct" target="#w3845 #w3853"/>
</linkGrp>
</s>
<s xml:id="recipe3.16">
<w xml:id="w3854" lemma="stop" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Stop</w>
<w xml:id="w3855" lemma="as" pos="ADV">as</w>
<w xml:id="w3856" lemma="soon" pos="ADV" msd="Degree=Pos">soon</w>
<w xml:id="w3857" lemma="as" pos="SCONJ">as</w>
<w xml:id="w3858" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3859" lemma="last" pos="ADJ" msd="Degree=Pos">last</w>
<w xml:id="w3860" lemma="streak" pos="NOUN" msd="Number=Sing">streak</w>
<w xml:id="w3861" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w3862" lemma="go" pos="VERB" msd="Tense=Past|VerbForm=Part" join="right">gone</w>
<pc xml:id="w3863" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.16 #w3854"/>
<link ana="ud-syn:advmod" target="#w3856 #w3855"/>
<link ana="ud-syn:advmod" target="#w3854 #w3856"/>
<link ana="ud-syn:mark" target="#w3862 #w3857"/>
<link ana="ud-syn:det" target="#w3860 #w3858"/>
<link ana="ud-syn:amod" target="#w3860 #w3859"/>
<link ana="ud-syn:nsubj" target="#w3862 #w3860"/>
<link ana="ud-syn:aux" target="#w3862 #w3861"/>
<link ana="ud-syn:advcl" target="#w3856 #w3862"/>
<link ana="ud-syn:punct" target="#w3854 #w3863"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe3.17">
<w xml:id="w3864" lemma="spoon" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Spoon</w>
<w xml:id="w3865" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3866" lemma="batter" pos="NOUN" msd="Number=Sing">batter</w>
<w xml:id="w3867" lemma="into" pos="ADP">into</w>
<w xml:id="w3868" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3869" lemma="tin" pos="NOUN" msd="Number=Sing">tin</w>
<w xml:id="w3870" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3871" lemma="smooth" pos="VERB" msd="Mood=Imp|VerbForm=Fin">smooth</w>
<w xml:id="w3872" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3873" lemma="top" pos="NOUN" msd="Number=Sing" join="right">top</w>
<pc xml:id="w3874" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.17 #w3864"/>
<link ana="ud-syn:det" target="#w3866 #w3865"/>
<link ana="ud-syn:obj" target="#w3864 #w3866"/>
<link ana="ud-syn:case" target="#w3869 #w3867"/>
<link ana="ud-syn:det" target="#w3869 #w3868"/>
<link ana="ud-syn:obl" target="#w3864 #w3869"/>
<link ana="ud-syn:cc" target="#w3871 #w3870"/>
<link ana="ud-syn:conj" target="#w3864 #w3871"/>
<link ana="ud-syn:det" target="#w3873 #w3872"/>
<link ana="ud-syn:obj" target="#w3871 #w3873"/>
<link ana="ud-syn:punct" target="#w3864 #w3874"/>
</linkGrp>
</s>
<s xml:id="recipe3.18">
<w xml:id="w3875" lemma="press" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Press</w>
<w xml:id="w3876" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3877" lemma="plum" pos="NOUN" msd="Number=Plur">plums</w>
<w xml:id="w3878" lemma="into" pos="ADP">into</w>
<w xml:id="w3879" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3880" lemma="in" pos="ADP">in</w>
<w xml:id="w3881" lemma="ring" pos="NOUN" msd="Number=Plur" join="right">rings</w>
<pc xml:id="w3882" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.18 #w3875"/>
<link ana="ud-syn:det" target="#w3877 #w3876"/>
<link ana="ud-syn:obj" target="#w3875 #w3877"/>
<link ana="ud-syn:case" target="#w3879 #w3878"/>
<link ana="ud-syn:obl" target="#w3875 #w3879"/>
<link ana="ud-syn:case" target="#w3881 #w3880"/>
<link ana="ud-syn:obl" target="#w3875 #w3881"/>
<link ana="ud-syn:punct" target="#w3875 #w3882"/>
</linkGrp>
</s>
<s xml:id="recipe3.19">
<w xml:id="w3883" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w3884" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w3885" lemma="sink" pos="VERB" msd="VerbForm=Inf">sink</w>
<w xml:id="w3886" lemma="as" pos="SCONJ">as</w>
<w xml:id="w3887" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3888" lemma="cake" pos="NOUN" msd="Number=Sing">cake</w>
<w xml:id="w3889" lemma="rise" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">rises</w>
<pc xml:id="w3890" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3891" lemma="but" pos="CCONJ">but</w>
<w xml:id="w3892" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem">that</w>
<w xml:id="w3893" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">does</w>
<w xml:id="w3894" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
<w xml:id="w3895" lemma="matter" pos="VERB" msd="VerbForm=Inf" join="right">matter</w>
<pc xml:id="w3896" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w3885 #w3883"/>
<link ana="ud-syn:aux" target="#w3885 #w3884"/>
<link ana="ud-syn:root" target="#recipe3.19 #w3885"/>
<link ana="ud-syn:mark" target="#w3889 #w3886"/>
<link ana="ud-syn:det" target="#w3888 #w3887"/>
<link ana="ud-syn:nsubj" target="#w3889 #w3888"/>
<link ana="ud-syn:advcl" target="#w3885 #w3889"/>
<link ana="ud-syn:punct" target="#w3895 #w3890"/>
<link ana="ud-syn:cc" target="#w3895 #w3891"/>
<link ana="ud-syn:nsubj" target="#w3895 #w3892"/>
<link ana="ud-syn:aux" target="#w3895 #w3893"/>
<link ana="ud-syn:advmod" target="#w3895 #w3894"/>
<link ana="ud-syn:conj" target="#w3885 #w3895"/>
<link ana="ud-syn:punct" target="#w3885 #w3896"/>
</linkGrp>
</s>
<s xml:id="recipe3.20">
<w xml:id="w3897" lemma="scatter" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Scatter</w>
<w xml:id="w3898" lemma="brown" pos="ADJ" msd="Degree=Pos">brown</w>
<w xml:id="w3899" lemma="sugar" pos="NOUN" msd="Number=Sing">sugar</w>
<w xml:id="w3900" lemma="over" pos="ADP">over</w>
<w xml:id="w3901" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs" join="right">them</w>
<pc xml:id="w3902" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.20 #w3897"/>
<link ana="ud-syn:amod" target="#w3899 #w3898"/>
<link ana="ud-syn:obj" target="#w3897 #w3899"/>
<link ana="ud-syn:case" target="#w3901 #w3900"/>
<link ana="ud-syn:obl" target="#w3897 #w3901"/>
<link ana="ud-syn:punct" target="#w3897 #w3902"/>
</linkGrp>
</s>
<s xml:id="recipe3.21">
<w xml:id="w3903" lemma="bake" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Bake</w>
<w xml:id="w3904" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3905" lemma="cake" pos="NOUN" msd="Number=Sing">cake</w>
<w xml:id="w3906" lemma="on" pos="ADP">on</w>
<w xml:id="w3907" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3908" lemma="middle" pos="ADJ" msd="Degree=Pos">middle</w>
<w xml:id="w3909" lemma="shelf" pos="NOUN" msd="Number=Sing">shelf</w>
<w xml:id="w3910" lemma="for" pos="ADP">for</w>
<w xml:id="w3911" lemma="fifty" pos="NUM" msd="NumForm=Word|NumType=Card">fifty</w>
<w xml:id="w3912" lemma="minute" pos="NOUN" msd="Number=Plur" join="right">minutes</w>
<pc xml:id="w3913" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.21 #w3903"/>
<link ana="ud-syn:det" target="#w3905 #w3904"/>
<link ana="ud-syn:obj" target="#w3903 #w3905"/>
<link ana="ud-syn:case" target="#w3909 #w3906"/>
<link ana="ud-syn:det" target="#w3909 #w3907"/>
<link ana="ud-syn:amod" target="#w3909 #w3908"/>
<link ana="ud-syn:obl" target="#w3903 #w3909"/>
<link ana="ud-syn:case" target="#w3912 #w3910"/>
<link ana="ud-syn:nummod" target="#w3912 #w3911"/>
<link ana="ud-syn:obl" target="#w3903 #w3912"/>
<link ana="ud-syn:punct" target="#w3903 #w3913"/>
</linkGrp>
</s>
<s xml:id="recipe3.22">
<w xml:id="w3914" lemma="check" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Check</w>
<w xml:id="w3915" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3916" lemma="after" pos="ADP">after</w>
<w xml:id="w3917" lemma="forty" pos="NUM" msd="NumForm=Word|NumType=Card" join="right">forty</w>
<pc xml:id="w3918" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3919" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3920" lemma="cover" pos="VERB" msd="Mood=Imp|VerbForm=Fin">cover</w>
<w xml:id="w3921" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3922" lemma="with" pos="ADP">with</w>
<w xml:id="w3923" lemma="foil" pos="NOUN" msd="Number=Sing">foil</w>
<w xml:id="w3924" lemma="if" pos="SCONJ">if</w>
<w xml:id="w3925" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3926" lemma="edge" pos="NOUN" msd="Number=Plur">edges</w>
<w xml:id="w3927" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w3928" lemma="get" pos="VERB" msd="Tense=Pres|VerbForm=Part">getting</w>
<w xml:id="w3929" lemma="dark" pos="ADJ" msd="Degree=Pos" join="right">dark</w>
<pc xml:id="w3930" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.22 #w3914"/>
<link ana="ud-syn:obj" target="#w3914 #w3915"/>
<link ana="ud-syn:case" target="#w3917 #w3916"/>
<link ana="ud-syn:obl" target="#w3914 #w3917"/>
<link ana="ud-syn:punct" target="#w3920 #w3918"/>
<link ana="ud-syn:cc" target="#w3920 #w3919"/>
<link ana="ud-syn:conj" target="#w3914 #w3920"/>
<link ana="ud-syn:obj" target="#w3920 #w3921"/>
<link ana="ud-syn:case" target="#w3923 #w3922"/>
<link ana="ud-syn:obl" target="#w3920 #w3923"/>
<link ana="ud-syn:mark" target="#w3928 #w3924"/>
<link ana="ud-syn:det" target="#w3926 #w3925"/>
<link ana="ud-syn:nsubj" target="#w3928 #w3926"/>
<link ana="ud-syn:aux" target="#w3928 #w3927"/>
<link ana="ud-syn:advcl" target="#w3920 #w3928"/>
<link ana="ud-syn:xcomp" target="#w3928 #w3929"/>
<link ana="ud-syn:punct" target="#w3914 #w3930"/>
</linkGrp>
</s>
<s xml:id="recipe3.23">
<w xml:id="w3931" lemma="push" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Push</w>
<w xml:id="w3932" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3933" lemma="knife" pos="NOUN" msd="Number=Sing">knife</w>
<w xml:id="w3934" lemma="into" pos="ADP">into</w>
<w xml:id="w3935" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3936" lemma="centre" pos="NOUN" msd="Number=Sing" join="right">centre</w>
<pc xml:id="w3937" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.23 #w3931"/>
<link ana="ud-syn:det" target="#w3933 #w3932"/>
<link ana="ud-syn:obj" target="#w3931 #w3933"/>
<link ana="ud-syn:case" target="#w3936 #w3934"/>
<link ana="ud-syn:det" target="#w3936 #w3935"/>
<link ana="ud-syn:obl" target="#w3931 #w3936"/>
<link ana="ud-syn:punct" target="#w3931 #w3937"/>
</linkGrp>
</s>
<s xml:id="recipe3.24">
<w xml:id="w3938" lemma="if" pos="SCONJ">If</w>
<w xml:id="w3939" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3940" lemma="blade" pos="NOUN" msd="Number=Sing">blade</w>
<w xml:id="w3941" lemma="come" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">comes</w>
<w xml:id="w3942" lemma="out" pos="ADP">out</w>
<w xml:id="w3943" lemma="clean" pos="ADJ" msd="Degree=Pos" join="right">clean</w>
<pc xml:id="w3944" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3945" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3946" lemma="cake" pos="NOUN" msd="Number=Sing">cake</w>
<w xml:id="w3947" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w3948" lemma="ready" pos="ADJ" msd="Degree=Pos" join="right">ready</w>
<pc xml:id="w3949" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:mark" target="#w3941 #w3938"/>
<link ana="ud-syn:det" target="#w3940 #w3939"/>
<link ana="ud-syn:nsubj" target="#w3941 #w3940"/>
<link ana="ud-syn:advcl" target="#w3948 #w3941"/>
<link ana="ud-syn:compound_prt" target="#w3941 #w3942"/>
<link ana="ud-syn:xcomp" target="#w3941 #w3943"/>
<link ana="ud-syn:punct" target="#w3941 #w3944"/>
<link ana="ud-syn:det" target="#w3946 #w3945"/>
<link ana="ud-syn:nsubj" target="#w3948 #w3946"/>
<link ana="ud-syn:cop" target="#w3948 #w3947"/>
<link ana="ud-syn:root" target="#recipe3.24 #w3948"/>
<link ana="ud-syn:punct" target="#w3948 #w3949"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe3.25">
<w xml:id="w3950" lemma="rest" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Rest</w>
<w xml:id="w3951" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3952" lemma="in" pos="ADP">in</w>
<w xml:id="w3953" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3954" lemma="tin" pos="NOUN" msd="Number=Sing">tin</w>
<w xml:id="w3955" lemma="for" pos="ADP">for</w>
<w xml:id="w3956" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3957" lemma="quarter" pos="NOUN" msd="Number=Sing">quarter</w>
<w xml:id="w3958" lemma="of" pos="ADP">of</w>
<w xml:id="w3959" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w3960" lemma="hour" pos="NOUN" msd="Number=Sing">hour</w>
<w xml:id="w3961" lemma="before" pos="SCONJ">before</w>
<w xml:id="w3962" lemma="turn" pos="VERB" msd="Tense=Pres|VerbForm=Part">turning</w>
<w xml:id="w3963" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3964" lemma="out" pos="ADP" join="right">out</w>
<pc xml:id="w3965" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.25 #w3950"/>
<link ana="ud-syn:obj" target="#w3950 #w3951"/>
<link ana="ud-syn:case" target="#w3954 #w3952"/>
<link ana="ud-syn:det" target="#w3954 #w3953"/>
<link ana="ud-syn:obl" target="#w3950 #w3954"/>
<link ana="ud-syn:case" target="#w3957 #w3955"/>
<link ana="ud-syn:det" target="#w3957 #w3956"/>
<link ana="ud-syn:obl" target="#w3950 #w3957"/>
<link ana="ud-syn:case" target="#w3960 #w3958"/>
<link ana="ud-syn:det" target="#w3960 #w3959"/>
<link ana="ud-syn:nmod" target="#w3957 #w3960"/>
<link ana="ud-syn:mark" target="#w3962 #w3961"/>
<link ana="ud-syn:advcl" target="#w3950 #w3962"/>
<link ana="ud-syn:obj" target="#w3962 #w3963"/>
<link ana="ud-syn:compound_prt" target="#w3962 #w3964"/>
<link ana="ud-syn:punct" target="#w3950 #w3965"/>
</linkGrp>
</s>
<s xml:id="recipe3.26">
<w xml:id="w3966" lemma="slice" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Slice</w>
<w xml:id="w3967" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3968" lemma="while" pos="SCONJ">while</w>
<w xml:id="w3969" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w3970" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w3971" lemma="warm" pos="ADJ" msd="Degree=Pos" join="right">warm</w>
<pc xml:id="w3972" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3973" lemma="and" pos="CCONJ">and</w>
<w xml:id="w3974" lemma="pass" pos="VERB" msd="Mood=Imp|VerbForm=Fin">pass</w>
<w xml:id="w3975" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w3976" lemma="jug" pos="NOUN" msd="Number=Sing">jug</w>
<w xml:id="w3977" lemma="of" pos="ADP">of</w>
<w xml:id="w3978" lemma="cream" pos="NOUN" msd="Number=Sing">cream</w>
<w xml:id="w3979" lemma="round" pos="ADP">round</w>
<w xml:id="w3980" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w3981" lemma="table" pos="NOUN" msd="Number=Sing" join="right">table</w>
<pc xml:id="w3982" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.26 #w3966"/>
<link ana="ud-syn:obj" target="#w3966 #w3967"/>
<link ana="ud-syn:mark" target="#w3971 #w3968"/>
<link ana="ud-syn:nsubj" target="#w3971 #w3969"/>
<link ana="ud-syn:cop" target="#w3971 #w3970"/>
<link ana="ud-syn:advcl" target="#w3966 #w3971"/>
<link ana="ud-syn:punct" target="#w3974 #w3972"/>
<link ana="ud-syn:cc" target="#w3974 #w3973"/>
<link ana="ud-syn:conj" target="#w3966 #w3974"/>
<link ana="ud-syn:det" target="#w3976 #w3975"/>
<link ana="ud-syn:obj" target="#w3974 #w3976"/>
<link ana="ud-syn:case" target="#w3978 #w3977"/>
<link ana="ud-syn:nmod" target="#w3976 #w3978"/>
<link ana="ud-syn:case" target="#w3981 #w3979"/>
<link ana="ud-syn:det" target="#w3981 #w3980"/>
<link ana="ud-syn:obl" target="#w3974 #w3981"/>
<link ana="ud-syn:punct" target="#w3966 #w3982"/>
</linkGrp>
</s>
<s xml:id="recipe3.27">
<w xml:id="w3983" lemma="pear" pos="NOUN" msd="Number=Plur">Pears</w>
<w xml:id="w3984" lemma="work" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">work</w>
<w xml:id="w3985" lemma="well" pos="ADV" msd="Degree=Pos">well</w>
<w xml:id="w3986" lemma="in" pos="ADP">in</w>
<w xml:id="w3987" lemma="winter" pos="NOUN" msd="Number=Sing" join="right">winter</w>
<pc xml:id="w3988" lemma="," pos="PUNCT">,</pc>
<w xml:id="w3989" lemma="although" pos="SCONJ">although</w>
<w xml:id="w3990" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w3991" lemma="need" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">need</w>
<w xml:id="w3992" lemma="more" pos="ADJ" msd="Degree=Cmp">more</w>
<w xml:id="w3993" lemma="sugar" pos="NOUN" msd="Number=Sing" join="right">sugar</w>
<pc xml:id="w3994" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w3984 #w3983"/>
<link ana="ud-syn:root" target="#recipe3.27 #w3984"/>
<link ana="ud-syn:advmod" target="#w3984 #w3985"/>
<link ana="ud-syn:case" target="#w3987 #w3986"/>
<link ana="ud-syn:obl" target="#w3984 #w3987"/>
<link ana="ud-syn:punct" target="#w3991 #w3988"/>
<link ana="ud-syn:mark" target="#w3991 #w3989"/>
<link ana="ud-syn:nsubj" target="#w3991 #w3990"/>
<link ana="ud-syn:advcl" target="#w3984 #w3991"/>
<link ana="ud-syn:amod" target="#w3993 #w3992"/>
<link ana="ud-syn:obj" target="#w3991 #w3993"/>
<link ana="ud-syn:punct" target="#w3984 #w3994"/>
</linkGrp>
</s>
<s xml:id="recipe3.28">
<w xml:id="w3995" lemma="wrap" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Wrap</w>
<w xml:id="w3996" lemma="any" pos="DET" msd="PronType=Ind">any</w>
<w xml:id="w3997" lemma="cake" pos="NOUN" msd="Number=Sing">cake</w>
<w xml:id="w3998" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w3999" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w4000" lemma="leave" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">left</w>
<w xml:id="w4001" lemma="in" pos="ADP">in</w>
<w xml:id="w4002" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4003" lemma="clean" pos="ADJ" msd="Degree=Pos">clean</w>
<w xml:id="w4004" lemma="cloth" pos="NOUN" msd="Number=Sing" join="right">cloth</w>
<pc xml:id="w4005" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe3.28 #w3995"/>
<link ana="ud-syn:det" target="#w3997 #w3996"/>
<link ana="ud-syn:obj" target="#w3995 #w3997"/>
<link ana="ud-syn:nsubj_pass" target="#w4000 #w3998"/>
<link ana="ud-syn:aux_pass" target="#w4000 #w3999"/>
<link ana="ud-syn:acl_relcl" target="#w3997 #w4000"/>
<link ana="ud-syn:case" target="#w4004 #w4001"/>
<link ana="ud-syn:det" target="#w4004 #w4002"/>
<link ana="ud-syn:amod" target="#w4004 #w4003"/>
<link ana="ud-syn:obl" target="#w3995 #w4004"/>
<link ana="ud-syn:punct" target="#w3995 #w4005"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="recipe4">
<teiHeader>
<fileDesc><titleStmt><title>Fish baked in paper</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">recipe</term><term type="year">2014</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="recipe4.1">
<w xml:id="w4006" lemma="fish" pos="NOUN" msd="Number=Sing">Fish</w>
<w xml:id="w4007" lemma="cook" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">cooked</w>
<w xml:id="w4008" lemma="in" pos="ADP">in</w>
<w xml:id="w4009" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4010" lemma="parcel" pos="NOUN" msd="Number=Sing">parcel</w>
<w xml:id="w4011" lemma="stay" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">stays</w>
<w xml:id="w4012" lemma="tender" pos="ADJ" msd="Degree=Pos" join="right">tender</w>
<pc xml:id="w4013" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4014" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4015" lemma="there" pos="PRON">there</w>
<w xml:id="w4016" lemma="be" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w4017" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w4018" lemma="pan" pos="NOUN" msd="Number=Sing">pan</w>
<w xml:id="w4019" lemma="to" pos="PART">to</w>
<w xml:id="w4020" lemma="wash" pos="VERB" msd="VerbForm=Inf" join="right">wash</w>
<pc xml:id="w4021" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4011 #w4006"/>
<link ana="ud-syn:acl" target="#w4006 #w4007"/>
<link ana="ud-syn:case" target="#w4010 #w4008"/>
<link ana="ud-syn:det" target="#w4010 #w4009"/>
<link ana="ud-syn:obl" target="#w4007 #w4010"/>
<link ana="ud-syn:root" target="#recipe4.1 #w4011"/>
<link ana="ud-syn:xcomp" target="#w4011 #w4012"/>
<link ana="ud-syn:punct" target="#w4016 #w4013"/>
<link ana="ud-syn:cc" target="#w4016 #w4014"/>
<link ana="ud-syn:expl" target="#w4016 #w4015"/>
<link ana="ud-syn:conj" target="#w4011 #w4016"/>
<link ana="ud-syn:det" target="#w4018 #w4017"/>
<link ana="ud-syn:nsubj" target="#w4016 #w4018"/>
<link ana="ud-syn:mark" target="#w4020 #w4019"/>
<link ana="ud-syn:acl" target="#w4018 #w4020"/>
<link ana="ud-syn:punct" target="#w4011 #w4021"/>
</linkGrp>
</s>
<s xml:id="recipe4.2">
<w xml:id="w4022" lemma="buy" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Buy</w>
<w xml:id="w4023" lemma="four" pos="NUM" msd="NumForm=Word|NumType=Card">four</w>
<w xml:id="w4024" lemma="thick" pos="ADJ" msd="Degree=Pos">thick</w>
<w xml:id="w4025" lemma="piece" pos="NOUN" msd="Number=Plur">pieces</w>
<w xml:id="w4026" lemma="of" pos="ADP">of</w>
<w xml:id="w4027" lemma="cod" pos="NOUN" msd="Number=Sing" join="right">cod</w>
<pc xml:id="w4028" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4029" lemma="or" pos="CCONJ">or</w>
<w xml:id="w4030" lemma="use" pos="VERB" msd="Mood=Imp|VerbForm=Fin">use</w>
<w xml:id="w4031" lemma="any" pos="DET" msd="PronType=Ind">any</w>
<w xml:id="w4032" lemma="white" pos="ADJ" msd="Degree=Pos">white</w>
<w xml:id="w4033" lemma="fish" pos="NOUN" msd="Number=Sing">fish</w>
<w xml:id="w4034" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w4035" lemma="look" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">looks</w>
<w xml:id="w4036" lemma="fresh" pos="ADJ" msd="Degree=Pos" join="right">fresh</w>
<pc xml:id="w4037" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.2 #w4022"/>
<link ana="ud-syn:nummod" target="#w4025 #w4023"/>
<link ana="ud-syn:amod" target="#w4025 #w4024"/>
<link ana="ud-syn:obj" target="#w4022 #w4025"/>
<link ana="ud-syn:case" target="#w4027 #w4026"/>
<link ana="ud-syn:nmod" target="#w4025 #w4027"/>
<link ana="ud-syn:punct" target="#w4030 #w4028"/>
<link ana="ud-syn:cc" target="#w4030 #w4029"/>
<link ana="ud-syn:conj" target="#w4022 #w4030"/>
<link ana="ud-syn:det" target="#w4033 #w4031"/>
<link ana="ud-syn:amod" target="#w4033 #w4032"/>
<link ana="ud-syn:obj" target="#w4030 #w4033"/>
<link ana="ud-syn:nsubj" target="#w4035 #w4034"/>
<link ana="ud-syn:acl_relcl" target="#w4033 #w4035"/>
<link ana="ud-syn:xcomp" target="#w4035 #w4036"/>
<link ana="ud-syn:punct" target="#w4022 #w4037"/>
</linkGrp>
</s>
<s xml:id="recipe4.3">
<w xml:id="w4038" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">You</w>
<w xml:id="w4039" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w4040" lemma="also" pos="ADV">also</w>
<w xml:id="w4041" lemma="need" pos="VERB" msd="VerbForm=Inf">need</w>
<w xml:id="w4042" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4043" lemma="lemon" pos="NOUN" msd="Number=Sing" join="right">lemon</w>
<pc xml:id="w4044" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4045" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4046" lemma="bulb" pos="NOUN" msd="Number=Sing">bulb</w>
<w xml:id="w4047" lemma="of" pos="ADP">of</w>
<w xml:id="w4048" lemma="fennel" pos="NOUN" msd="Number=Sing" join="right">fennel</w>
<pc xml:id="w4049" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4050" lemma="some" pos="DET" msd="PronType=Ind">some</w>
<w xml:id="w4051" lemma="small" pos="ADJ" msd="Degree=Pos">small</w>
<w xml:id="w4052" lemma="tomato" pos="NOUN" msd="Number=Plur">tomatoes</w>
<w xml:id="w4053" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4054" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4055" lemma="glass" pos="NOUN" msd="Number=Sing">glass</w>
<w xml:id="w4056" lemma="of" pos="ADP">of</w>
<w xml:id="w4057" lemma="dry" pos="ADJ" msd="Degree=Pos">dry</w>
<w xml:id="w4058" lemma="wine" pos="NOUN" msd="Number=Sing" join="right">wine</w>
<pc xml:id="w4059" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4041 #w4038"/>
<link ana="ud-syn:aux" target="#w4041 #w4039"/>
<link ana="ud-syn:advmod" target="#w4041 #w4040"/>
<link ana="ud-syn:root" target="#recipe4.3 #w4041"/>
<link ana="ud-syn:det" target="#w4043 #w4042"/>
<link ana="ud-syn:obj" target="#w4041 #w4043"/>
<link ana="ud-syn:punct" target="#w4046 #w4044"/>
<link ana="ud-syn:det" target="#w4046 #w4045"/>
<link ana="ud-syn:conj" target="#w4043 #w4046"/>
<link ana="ud-syn:case" target="#w4048 #w4047"/>
<link ana="ud-syn:nmod" target="#w4046 #w4048"/>
<link ana="ud-syn:punct" target="#w4052 #w4049"/>
<link ana="ud-syn:det" target="#w4052 #w4050"/>
<link ana="ud-syn:amod" target="#w4052 #w4051"/>
<link ana="ud-syn:conj" target="#w4043 #w4052"/>
<link ana="ud-syn:cc" target="#w4055 #w4053"/>
<link ana="ud-syn:det" target="#w4055 #w4054"/>
<link ana="ud-syn:conj" target="#w4043 #w4055"/>
<link ana="ud-syn:case" target="#w4058 #w4056"/>
<link ana="ud-syn:amod" target="#w4058 #w4057"/>
<link ana="ud-syn:nmod" target="#w4055 #w4058"/>
<link ana="ud-syn:punct" target="#w4041 #w4059"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe4.4">
<w xml:id="w4060" lemma="light" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Light</w>
<w xml:id="w4061" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4062" lemma="oven" pos="NOUN" msd="Number=Sing">oven</w>
<w xml:id="w4063" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4064" lemma="put" pos="VERB" msd="Mood=Imp|VerbForm=Fin">put</w>
<w xml:id="w4065" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4066" lemma="tray" pos="NOUN" msd="Number=Sing">tray</w>
<w xml:id="w4067" lemma="on" pos="ADP">on</w>
<w xml:id="w4068" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4069" lemma="top" pos="ADJ" msd="Degree=Pos">top</w>
<w xml:id="w4070" lemma="shelf" pos="NOUN" msd="Number=Sing" join="right">shelf</w>
<pc xml:id="w4071" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.4 #w4060"/>
<link ana="ud-syn:det" target="#w4062 #w4061"/>
<link ana="ud-syn:obj" target="#w4060 #w4062"/>
<link ana="ud-syn:cc" target="#w4064 #w4063"/>
<link ana="ud-syn:conj" target="#w4060 #w4064"/>
<link ana="ud-syn:det" target="#w4066 #w4065"/>
<link ana="ud-syn:obj" target="#w4064 #w4066"/>
<link ana="ud-syn:case" target="#w4070 #w4067"/>
<link ana="ud-syn:det" target="#w4070 #w4068"/>
<link ana="ud-syn:amod" target="#w4070 #w4069"/>
<link ana="ud-syn:obl" target="#w4064 #w4070"/>
<link ana="ud-syn:punct" target="#w4060 #w4071"/>
</linkGrp>
</s>
<s xml:id="recipe4.5">
<w xml:id="w4072" lemma="tear" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Tear</w>
<w xml:id="w4073" lemma="off" pos="ADP">off</w>
<w xml:id="w4074" lemma="four" pos="NUM" msd="NumForm=Word|NumType=Card">four</w>
<w xml:id="w4075" lemma="large" pos="ADJ" msd="Degree=Pos">large</w>
<w xml:id="w4076" lemma="sheet" pos="NOUN" msd="Number=Plur">sheets</w>
<w xml:id="w4077" lemma="of" pos="ADP">of</w>
<w xml:id="w4078" lemma="paper" pos="NOUN" msd="Number=Sing" join="right">paper</w>
<pc xml:id="w4079" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.5 #w4072"/>
<link ana="ud-syn:compound_prt" target="#w4072 #w4073"/>
<link ana="ud-syn:nummod" target="#w4076 #w4074"/>
<link ana="ud-syn:amod" target="#w4076 #w4075"/>
<link ana="ud-syn:obj" target="#w4072 #w4076"/>
<link ana="ud-syn:case" target="#w4078 #w4077"/>
<link ana="ud-syn:nmod" target="#w4076 #w4078"/>
<link ana="ud-syn:punct" target="#w4072 #w4079"/>
</linkGrp>
</s>
<s xml:id="recipe4.6">
<w xml:id="w4080" lemma="brush" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Brush</w>
<w xml:id="w4081" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4082" lemma="with" pos="ADP">with</w>
<w xml:id="w4083" lemma="oil" pos="NOUN" msd="Number=Sing" join="right">oil</w>
<pc xml:id="w4084" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.6 #w4080"/>
<link ana="ud-syn:obj" target="#w4080 #w4081"/>
<link ana="ud-syn:case" target="#w4083 #w4082"/>
<link ana="ud-syn:obl" target="#w4080 #w4083"/>
<link ana="ud-syn:punct" target="#w4080 #w4084"/>
</linkGrp>
</s>
<s xml:id="recipe4.7">
<w xml:id="w4085" lemma="trim" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Trim</w>
<w xml:id="w4086" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4087" lemma="fennel" pos="NOUN" msd="Number=Sing">fennel</w>
<w xml:id="w4088" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4089" lemma="save" pos="VERB" msd="Mood=Imp|VerbForm=Fin">save</w>
<w xml:id="w4090" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4091" lemma="green" pos="ADJ" msd="Degree=Pos">green</w>
<w xml:id="w4092" lemma="leaf" pos="NOUN" msd="Number=Plur">leaves</w>
<w xml:id="w4093" lemma="for" pos="ADP">for</w>
<w xml:id="w4094" lemma="late" pos="ADV" msd="Degree=Cmp" join="right">later</w>
<pc xml:id="w4095" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.7 #w4085"/>
<link ana="ud-syn:det" target="#w4087 #w4086"/>
<link ana="ud-syn:obj" target="#w4085 #w4087"/>
<link ana="ud-syn:cc" target="#w4089 #w4088"/>
<link ana="ud-syn:conj" target="#w4085 #w4089"/>
<link ana="ud-syn:det" target="#w4092 #w4090"/>
<link ana="ud-syn:amod" target="#w4092 #w4091"/>
<link ana="ud-syn:obj" target="#w4089 #w4092"/>
<link ana="ud-syn:case" target="#w4094 #w4093"/>
<link ana="ud-syn:obl" target="#w4089 #w4094"/>
<link ana="ud-syn:punct" target="#w4085 #w4095"/>
</linkGrp>
</s>
<s xml:id="recipe4.8">
<w xml:id="w4096" lemma="slice" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Slice</w>
<w xml:id="w4097" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4098" lemma="bulb" pos="NOUN" msd="Number=Sing">bulb</w>
<w xml:id="w4099" lemma="as" pos="ADV">as</w>
<w xml:id="w4100" lemma="thinly" pos="ADV">thinly</w>
<w xml:id="w4101" lemma="as" pos="SCONJ">as</w>
<w xml:id="w4102" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w4103" lemma="can" pos="AUX" msd="VerbForm=Fin" join="right">can</w>
<pc xml:id="w4104" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4105" lemma="because" pos="SCONJ">because</w>
<w xml:id="w4106" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4107" lemma="have" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w4108" lemma="little" pos="ADJ" msd="Degree=Pos">little</w>
<w xml:id="w4109" lemma="time" pos="NOUN" msd="Number=Sing">time</w>
<w xml:id="w4110" lemma="to" pos="PART">to</w>
<w xml:id="w4111" lemma="cook" pos="VERB" msd="VerbForm=Inf" join="right">cook</w>
<pc xml:id="w4112" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.8 #w4096"/>
<link ana="ud-syn:det" target="#w4098 #w4097"/>
<link ana="ud-syn:obj" target="#w4096 #w4098"/>
<link ana="ud-syn:advmod" target="#w4100 #w4099"/>
<link ana="ud-syn:advmod" target="#w4096 #w4100"/>
<link ana="ud-syn:mark" target="#w4103 #w4101"/>
<link ana="ud-syn:nsubj" target="#w4103 #w4102"/>
<link ana="ud-syn:advcl" target="#w4100 #w4103"/>
<link ana="ud-syn:punct" target="#w4107 #w4104"/>
<link ana="ud-syn:mark" target="#w4107 #w4105"/>
<link ana="ud-syn:nsubj" target="#w4107 #w4106"/>
<link ana="ud-syn:advcl" target="#w4096 #w4107"/>
<link ana="ud-syn:amod" target="#w4109 #w4108"/>
<link ana="ud-syn:obj" target="#w4107 #w4109"/>
<link ana="ud-syn:mark" target="#w4111 #w4110"/>
<link ana="ud-syn:acl" target="#w4109 #w4111"/>
<link ana="ud-syn:punct" target="#w4096 #w4112"/>
</linkGrp>
</s>
<s xml:id="recipe4.9">
<w xml:id="w4113" lemma="pile" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Pile</w>
<w xml:id="w4114" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4115" lemma="slice" pos="NOUN" msd="Number=Plur">slices</w>
<w xml:id="w4116" lemma="in" pos="ADP">in</w>
<w xml:id="w4117" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4118" lemma="middle" pos="NOUN" msd="Number=Sing">middle</w>
<w xml:id="w4119" lemma="of" pos="ADP">of</w>
<w xml:id="w4120" lemma="each" pos="DET" msd="PronType=Tot">each</w>
<w xml:id="w4121" lemma="sheet" pos="NOUN" msd="Number=Sing" join="right">sheet</w>
<pc xml:id="w4122" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.9 #w4113"/>
<link ana="ud-syn:det" target="#w4115 #w4114"/>
<link ana="ud-syn:obj" target="#w4113 #w4115"/>
<link ana="ud-syn:case" target="#w4118 #w4116"/>
<link ana="ud-syn:det" target="#w4118 #w4117"/>
<link ana="ud-syn:obl" target="#w4113 #w4118"/>
<link ana="ud-syn:case" target="#w4121 #w4119"/>
<link ana="ud-syn:det" target="#w4121 #w4120"/>
<link ana="ud-syn:nmod" target="#w4118 #w4121"/>
<link ana="ud-syn:punct" target="#w4113 #w4122"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe4.10">
<w xml:id="w4123" lemma="run" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Run</w>
<w xml:id="w4124" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4125" lemma="finger" pos="NOUN" msd="Number=Sing">finger</w>
<w xml:id="w4126" lemma="along" pos="ADP">along</w>
<w xml:id="w4127" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4128" lemma="fish" pos="NOUN" msd="Number=Sing">fish</w>
<w xml:id="w4129" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4130" lemma="pull" pos="VERB" msd="Mood=Imp|VerbForm=Fin">pull</w>
<w xml:id="w4131" lemma="out" pos="ADP">out</w>
<w xml:id="w4132" lemma="any" pos="DET" msd="PronType=Ind">any</w>
<w xml:id="w4133" lemma="bone" pos="NOUN" msd="Number=Plur">bones</w>
<w xml:id="w4134" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w4135" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w4136" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin" join="right">find</w>
<pc xml:id="w4137" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.10 #w4123"/>
<link ana="ud-syn:det" target="#w4125 #w4124"/>
<link ana="ud-syn:obj" target="#w4123 #w4125"/>
<link ana="ud-syn:case" target="#w4128 #w4126"/>
<link ana="ud-syn:det" target="#w4128 #w4127"/>
<link ana="ud-syn:obl" target="#w4123 #w4128"/>
<link ana="ud-syn:cc" target="#w4130 #w4129"/>
<link ana="ud-syn:conj" target="#w4123 #w4130"/>
<link ana="ud-syn:compound_prt" target="#w4130 #w4131"/>
<link ana="ud-syn:det" target="#w4133 #w4132"/>
<link ana="ud-syn:obj" target="#w4130 #w4133"/>
<link ana="ud-syn:obj" target="#w4136 #w4134"/>
<link ana="ud-syn:nsubj" target="#w4136 #w4135"/>
<link ana="ud-syn:acl_relcl" target="#w4133 #w4136"/>
<link ana="ud-syn:punct" target="#w4123 #w4137"/>
</linkGrp>
</s>
<s xml:id="recipe4.11">
<w xml:id="w4138" lemma="pat" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Pat</w>
<w xml:id="w4139" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4140" lemma="dry" pos="ADJ" msd="Degree=Pos">dry</w>
<w xml:id="w4141" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4142" lemma="lay" pos="VERB" msd="Mood=Imp|VerbForm=Fin">lay</w>
<w xml:id="w4143" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4144" lemma="on" pos="ADP">on</w>
<w xml:id="w4145" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4146" lemma="fennel" pos="NOUN" msd="Number=Sing" join="right">fennel</w>
<pc xml:id="w4147" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.11 #w4138"/>
<link ana="ud-syn:obj" target="#w4138 #w4139"/>
<link ana="ud-syn:xcomp" target="#w4138 #w4140"/>
<link ana="ud-syn:cc" target="#w4142 #w4141"/>
<link ana="ud-syn:conj" target="#w4138 #w4142"/>
<link ana="ud-syn:obj" target="#w4142 #w4143"/>
<link ana="ud-syn:case" target="#w4146 #w4144"/>
<link ana="ud-syn:det" target="#w4146 #w4145"/>
<link ana="ud-syn:obl" target="#w4142 #w4146"/>
<link ana="ud-syn:punct" target="#w4138 #w4147"/>
</linkGrp>
</s>
<s xml:id="recipe4.12">
<w xml:id="w4148" lemma="season" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Season</w>
<w xml:id="w4149" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4150" lemma="well" pos="ADV" msd="Degree=Pos" join="right">well</w>
<pc xml:id="w4151" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.12 #w4148"/>
<link ana="ud-syn:obj" target="#w4148 #w4149"/>
<link ana="ud-syn:advmod" target="#w4148 #w4150"/>
<link ana="ud-syn:punct" target="#w4148 #w4151"/>
</linkGrp>
</s>
<s xml:id="recipe4.13">
<w xml:id="w4152" lemma="grate" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Grate</w>
<w xml:id="w4153" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4154" lemma="lemon" pos="NOUN" msd="Number=Sing">lemon</w>
<w xml:id="w4155" lemma="peel" pos="NOUN" msd="Number=Sing">peel</w>
<w xml:id="w4156" lemma="over" pos="ADP">over</w>
<w xml:id="w4157" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w4158" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4159" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4160" lemma="tuck" pos="VERB" msd="Mood=Imp|VerbForm=Fin">tuck</w>
<w xml:id="w4161" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4162" lemma="tomato" pos="NOUN" msd="Number=Plur">tomatoes</w>
<w xml:id="w4163" lemma="round" pos="ADP">round</w>
<w xml:id="w4164" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4165" lemma="side" pos="NOUN" msd="Number=Plur" join="right">sides</w>
<pc xml:id="w4166" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.13 #w4152"/>
<link ana="ud-syn:det" target="#w4155 #w4153"/>
<link ana="ud-syn:compound" target="#w4155 #w4154"/>
<link ana="ud-syn:obj" target="#w4152 #w4155"/>
<link ana="ud-syn:case" target="#w4157 #w4156"/>
<link ana="ud-syn:obl" target="#w4152 #w4157"/>
<link ana="ud-syn:punct" target="#w4160 #w4158"/>
<link ana="ud-syn:cc" target="#w4160 #w4159"/>
<link ana="ud-syn:conj" target="#w4152 #w4160"/>
<link ana="ud-syn:det" target="#w4162 #w4161"/>
<link ana="ud-syn:obj" target="#w4160 #w4162"/>
<link ana="ud-syn:case" target="#w4165 #w4163"/>
<link ana="ud-syn:det" target="#w4165 #w4164"/>
<link ana="ud-syn:obl" target="#w4160 #w4165"/>
<link ana="ud-syn:punct" target="#w4152 #w4166"/>
</linkGrp>
</s>
<s xml:id="recipe4.14">
<w xml:id="w4167" lemma="lift" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Lift</w>
<w xml:id="w4168" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4169" lemma="edge" pos="NOUN" msd="Number=Plur">edges</w>
<w xml:id="w4170" lemma="of" pos="ADP">of</w>
<w xml:id="w4171" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4172" lemma="paper" pos="NOUN" msd="Number=Sing">paper</w>
<w xml:id="w4173" lemma="before" pos="SCONJ">before</w>
<w xml:id="w4174" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w4175" lemma="add" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">add</w>
<w xml:id="w4176" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4177" lemma="wine" pos="NOUN" msd="Number=Sing" join="right">wine</w>
<pc xml:id="w4178" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4179" lemma="or" pos="CCONJ">or</w>
<w xml:id="w4180" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4181" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w4182" lemma="run" pos="VERB" msd="VerbForm=Inf">run</w>
<w xml:id="w4183" lemma="onto" pos="ADP">onto</w>
<w xml:id="w4184" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4185" lemma="floor" pos="NOUN" msd="Number=Sing" join="right">floor</w>
<pc xml:id="w4186" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.14 #w4167"/>
<link ana="ud-syn:det" target="#w4169 #w4168"/>
<link ana="ud-syn:obj" target="#w4167 #w4169"/>
<link ana="ud-syn:case" target="#w4172 #w4170"/>
<link ana="ud-syn:det" target="#w4172 #w4171"/>
<link ana="ud-syn:nmod" target="#w4169 #w4172"/>
<link ana="ud-syn:mark" target="#w4175 #w4173"/>
<link ana="ud-syn:nsubj" target="#w4175 #w4174"/>
<link ana="ud-syn:advcl" target="#w4167 #w4175"/>
<link ana="ud-syn:det" target="#w4177 #w4176"/>
<link ana="ud-syn:obj" target="#w4175 #w4177"/>
<link ana="ud-syn:punct" target="#w4182 #w4178"/>
<link ana="ud-syn:cc" target="#w4182 #w4179"/>
<link ana="ud-syn:nsubj" target="#w4182 #w4180"/>
<link ana="ud-syn:aux" target="#w4182 #w4181"/>
<link ana="ud-syn:conj" target="#w4167 #w4182"/>
<link ana="ud-syn:case" target="#w4185 #w4183"/>
<link ana="ud-syn:det" target="#w4185 #w4184"/>
<link ana="ud-syn:obl" target="#w4182 #w4185"/>
<link ana="ud-syn:punct" target="#w4167 #w4186"/>
</linkGrp>
</s>
<s xml:id="recipe4.15">
<w xml:id="w4187" lemma="fold" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Fold</w>
<w xml:id="w4188" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4189" lemma="edge" pos="NOUN" msd="Number=Plur">edges</w>
<w xml:id="w4190" lemma="together" pos="ADV">together</w>
<w xml:id="w4191" lemma="twice" pos="ADV" msd="NumForm=Word|NumType=Mult">twice</w>
<w xml:id="w4192" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4193" lemma="twist" pos="VERB" msd="Mood=Imp|VerbForm=Fin">twist</w>
<w xml:id="w4194" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4195" lemma="end" pos="NOUN" msd="Number=Plur" join="right">ends</w>
<pc xml:id="w4196" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.15 #w4187"/>
<link ana="ud-syn:det" target="#w4189 #w4188"/>
<link ana="ud-syn:obj" target="#w4187 #w4189"/>
<link ana="ud-syn:advmod" target="#w4187 #w4190"/>
<link ana="ud-syn:advmod" target="#w4187 #w4191"/>
<link ana="ud-syn:cc" target="#w4193 #w4192"/>
<link ana="ud-syn:conj" target="#w4187 #w4193"/>
<link ana="ud-syn:det" target="#w4195 #w4194"/>
<link ana="ud-syn:obj" target="#w4193 #w4195"/>
<link ana="ud-syn:punct" target="#w4187 #w4196"/>
</linkGrp>
</s>
<s xml:id="recipe4.16">
<w xml:id="w4197" lemma="leave" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Leave</w>
<w xml:id="w4198" lemma="some" pos="DET" msd="PronType=Ind">some</w>
<w xml:id="w4199" lemma="room" pos="NOUN" msd="Number=Sing">room</w>
<w xml:id="w4200" lemma="inside" pos="ADV" join="right">inside</w>
<pc xml:id="w4201" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4202" lemma="as" pos="SCONJ">as</w>
<w xml:id="w4203" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4204" lemma="steam" pos="NOUN" msd="Number=Sing">steam</w>
<w xml:id="w4205" lemma="do" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">does</w>
<w xml:id="w4206" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4207" lemma="work" pos="NOUN" msd="Number=Sing" join="right">work</w>
<pc xml:id="w4208" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.16 #w4197"/>
<link ana="ud-syn:det" target="#w4199 #w4198"/>
<link ana="ud-syn:obj" target="#w4197 #w4199"/>
<link ana="ud-syn:advmod" target="#w4197 #w4200"/>
<link ana="ud-syn:punct" target="#w4205 #w4201"/>
<link ana="ud-syn:mark" target="#w4205 #w4202"/>
<link ana="ud-syn:det" target="#w4204 #w4203"/>
<link ana="ud-syn:nsubj" target="#w4205 #w4204"/>
<link ana="ud-syn:advcl" target="#w4197 #w4205"/>
<link ana="ud-syn:det" target="#w4207 #w4206"/>
<link ana="ud-syn:obj" target="#w4205 #w4207"/>
<link ana="ud-syn:punct" target="#w4197 #w4208"/>
</linkGrp>
</s>
<s xml:id="recipe4.17">
<w xml:id="w4209" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w4210" lemma="parcel" pos="NOUN" msd="Number=Plur">parcels</w>
<w xml:id="w4211" lemma="can" pos="AUX" msd="VerbForm=Fin">can</w>
<w xml:id="w4212" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w4213" lemma="make" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">made</w>
<w xml:id="w4214" lemma="in" pos="ADP">in</w>
<w xml:id="w4215" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4216" lemma="morning" pos="NOUN" msd="Number=Sing">morning</w>
<w xml:id="w4217" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4218" lemma="keep" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">kept</w>
<w xml:id="w4219" lemma="in" pos="ADP">in</w>
<w xml:id="w4220" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4221" lemma="fridge" pos="NOUN" msd="Number=Sing" join="right">fridge</w>
<pc xml:id="w4222" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w4210 #w4209"/>
<link ana="ud-syn:nsubj_pass" target="#w4213 #w4210"/>
<link ana="ud-syn:aux" target="#w4213 #w4211"/>
<link ana="ud-syn:aux_pass" target="#w4213 #w4212"/>
<link ana="ud-syn:root" target="#recipe4.17 #w4213"/>
<link ana="ud-syn:case" target="#w4216 #w4214"/>
<link ana="ud-syn:det" target="#w4216 #w4215"/>
<link ana="ud-syn:obl" target="#w4213 #w4216"/>
<link ana="ud-syn:cc" target="#w4218 #w4217"/>
<link ana="ud-syn:conj" target="#w4213 #w4218"/>
<link ana="ud-syn:case" target="#w4221 #w4219"/>
<link ana="ud-syn:det" target="#w4221 #w4220"/>
<link ana="ud-syn:obl" target="#w4218 #w4221"/>
<link ana="ud-syn:punct" target="#w4213 #w4222"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe4.18">
<w xml:id="w4223" lemma="slide" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Slide</w>
<w xml:id="w4224" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4225" lemma="onto" pos="ADP">onto</w>
<w xml:id="w4226" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4227" lemma="hot" pos="ADJ" msd="Degree=Pos">hot</w>
<w xml:id="w4228" lemma="tray" pos="NOUN" msd="Number=Sing">tray</w>
<w xml:id="w4229" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4230" lemma="bake" pos="VERB" msd="Mood=Imp|VerbForm=Fin">bake</w>
<w xml:id="w4231" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4232" lemma="for" pos="ADP">for</w>
<w xml:id="w4233" lemma="twelve" pos="NUM" msd="NumForm=Word|NumType=Card">twelve</w>
<w xml:id="w4234" lemma="minute" pos="NOUN" msd="Number=Plur" join="right">minutes</w>
<pc xml:id="w4235" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.18 #w4223"/>
<link ana="ud-syn:obj" target="#w4223 #w4224"/>
<link ana="ud-syn:case" target="#w4228 #w4225"/>
<link ana="ud-syn:det" target="#w4228 #w4226"/>
<link ana="ud-syn:amod" target="#w4228 #w4227"/>
<link ana="ud-syn:obl" target="#w4223 #w4228"/>
<link ana="ud-syn:cc" target="#w4230 #w4229"/>
<link ana="ud-syn:conj" target="#w4223 #w4230"/>
<link ana="ud-syn:obj" target="#w4230 #w4231"/>
<link ana="ud-syn:case" target="#w4234 #w4232"/>
<link ana="ud-syn:nummod" target="#w4234 #w4233"/>
<link ana="ud-syn:obl" target="#w4230 #w4234"/>
<link ana="ud-syn:punct" target="#w4223 #w4235"/>
</linkGrp>
</s>
<s xml:id="recipe4.19">
<w xml:id="w4236" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w4237" lemma="paper" pos="NOUN" msd="Number=Sing">paper</w>
<w xml:id="w4238" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w4239" lemma="swell" pos="VERB" msd="VerbForm=Inf">swell</w>
<w xml:id="w4240" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4241" lemma="turn" pos="VERB" msd="VerbForm=Inf">turn</w>
<w xml:id="w4242" lemma="brown" pos="ADJ" msd="Degree=Pos" join="right">brown</w>
<pc xml:id="w4243" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w4237 #w4236"/>
<link ana="ud-syn:nsubj" target="#w4239 #w4237"/>
<link ana="ud-syn:aux" target="#w4239 #w4238"/>
<link ana="ud-syn:root" target="#recipe4.19 #w4239"/>
<link ana="ud-syn:cc" target="#w4241 #w4240"/>
<link ana="ud-syn:conj" target="#w4239 #w4241"/>
<link ana="ud-syn:xcomp" target="#w4241 #w4242"/>
<link ana="ud-syn:punct" target="#w4239 #w4243"/>
</linkGrp>
</s>
<s xml:id="recipe4.20">
<w xml:id="w4244" lemma="open" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Open</w>
<w xml:id="w4245" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">one</w>
<w xml:id="w4246" lemma="parcel" pos="NOUN" msd="Number=Sing">parcel</w>
<w xml:id="w4247" lemma="carefully" pos="ADV">carefully</w>
<w xml:id="w4248" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4249" lemma="test" pos="VERB" msd="Mood=Imp|VerbForm=Fin">test</w>
<w xml:id="w4250" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4251" lemma="fish" pos="NOUN" msd="Number=Sing">fish</w>
<w xml:id="w4252" lemma="with" pos="ADP">with</w>
<w xml:id="w4253" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4254" lemma="fork" pos="NOUN" msd="Number=Sing" join="right">fork</w>
<pc xml:id="w4255" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.20 #w4244"/>
<link ana="ud-syn:nummod" target="#w4246 #w4245"/>
<link ana="ud-syn:obj" target="#w4244 #w4246"/>
<link ana="ud-syn:advmod" target="#w4244 #w4247"/>
<link ana="ud-syn:cc" target="#w4249 #w4248"/>
<link ana="ud-syn:conj" target="#w4244 #w4249"/>
<link ana="ud-syn:det" target="#w4251 #w4250"/>
<link ana="ud-syn:obj" target="#w4249 #w4251"/>
<link ana="ud-syn:case" target="#w4254 #w4252"/>
<link ana="ud-syn:det" target="#w4254 #w4253"/>
<link ana="ud-syn:obl" target="#w4249 #w4254"/>
<link ana="ud-syn:punct" target="#w4244 #w4255"/>
</linkGrp>
</s>
<s xml:id="recipe4.21">
<w xml:id="w4256" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">It</w>
<w xml:id="w4257" lemma="should" pos="AUX" msd="VerbForm=Fin">should</w>
<w xml:id="w4258" lemma="fall" pos="VERB" msd="VerbForm=Inf">fall</w>
<w xml:id="w4259" lemma="into" pos="ADP">into</w>
<w xml:id="w4260" lemma="large" pos="ADJ" msd="Degree=Pos">large</w>
<w xml:id="w4261" lemma="flake" pos="NOUN" msd="Number=Plur" join="right">flakes</w>
<pc xml:id="w4262" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4258 #w4256"/>
<link ana="ud-syn:aux" target="#w4258 #w4257"/>
<link ana="ud-syn:root" target="#recipe4.21 #w4258"/>
<link ana="ud-syn:case" target="#w4261 #w4259"/>
<link ana="ud-syn:amod" target="#w4261 #w4260"/>
<link ana="ud-syn:obl" target="#w4258 #w4261"/>
<link ana="ud-syn:punct" target="#w4258 #w4262"/>
</linkGrp>
</s>
<s xml:id="recipe4.22">
<w xml:id="w4263" lemma="give" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Give</w>
<w xml:id="w4264" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4265" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w4266" lemma="more" pos="ADJ" msd="Degree=Cmp">more</w>
<w xml:id="w4267" lemma="minute" pos="NOUN" msd="Number=Plur">minutes</w>
<w xml:id="w4268" lemma="if" pos="SCONJ">if</w>
<w xml:id="w4269" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4270" lemma="still" pos="ADV">still</w>
<w xml:id="w4271" lemma="look" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">looks</w>
<w xml:id="w4272" lemma="raw" pos="ADJ" msd="Degree=Pos" join="right">raw</w>
<pc xml:id="w4273" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.22 #w4263"/>
<link ana="ud-syn:iobj" target="#w4263 #w4264"/>
<link ana="ud-syn:nummod" target="#w4267 #w4265"/>
<link ana="ud-syn:amod" target="#w4267 #w4266"/>
<link ana="ud-syn:obj" target="#w4263 #w4267"/>
<link ana="ud-syn:mark" target="#w4271 #w4268"/>
<link ana="ud-syn:nsubj" target="#w4271 #w4269"/>
<link ana="ud-syn:advmod" target="#w4271 #w4270"/>
<link ana="ud-syn:advcl" target="#w4263 #w4271"/>
<link ana="ud-syn:xcomp" target="#w4271 #w4272"/>
<link ana="ud-syn:punct" target="#w4263 #w4273"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe4.23">
<w xml:id="w4274" lemma="carry" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Carry</w>
<w xml:id="w4275" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4276" lemma="parcel" pos="NOUN" msd="Number=Plur">parcels</w>
<w xml:id="w4277" lemma="to" pos="ADP">to</w>
<w xml:id="w4278" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4279" lemma="table" pos="NOUN" msd="Number=Sing">table</w>
<w xml:id="w4280" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4281" lemma="let" pos="VERB" msd="Mood=Imp|VerbForm=Fin">let</w>
<w xml:id="w4282" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w4283" lemma="guest" pos="NOUN" msd="Number=Plur">guests</w>
<w xml:id="w4284" lemma="cut" pos="VERB" msd="VerbForm=Inf">cut</w>
<w xml:id="w4285" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4286" lemma="open" pos="ADJ" msd="Degree=Pos" join="right">open</w>
<pc xml:id="w4287" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.23 #w4274"/>
<link ana="ud-syn:det" target="#w4276 #w4275"/>
<link ana="ud-syn:obj" target="#w4274 #w4276"/>
<link ana="ud-syn:case" target="#w4279 #w4277"/>
<link ana="ud-syn:det" target="#w4279 #w4278"/>
<link ana="ud-syn:obl" target="#w4274 #w4279"/>
<link ana="ud-syn:cc" target="#w4281 #w4280"/>
<link ana="ud-syn:conj" target="#w4274 #w4281"/>
<link ana="ud-syn:nmod_poss" target="#w4283 #w4282"/>
<link ana="ud-syn:obj" target="#w4281 #w4283"/>
<link ana="ud-syn:xcomp" target="#w4281 #w4284"/>
<link ana="ud-syn:obj" target="#w4284 #w4285"/>
<link ana="ud-syn:xcomp" target="#w4284 #w4286"/>
<link ana="ud-syn:punct" target="#w4274 #w4287"/>
</linkGrp>
</s>
<s xml:id="recipe4.24">
<w xml:id="w4288" lemma="warn" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Warn</w>
<w xml:id="w4289" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4290" lemma="about" pos="ADP">about</w>
<w xml:id="w4291" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4292" lemma="steam" pos="NOUN" msd="Number=Sing" join="right">steam</w>
<pc xml:id="w4293" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.24 #w4288"/>
<link ana="ud-syn:iobj" target="#w4288 #w4289"/>
<link ana="ud-syn:case" target="#w4292 #w4290"/>
<link ana="ud-syn:det" target="#w4292 #w4291"/>
<link ana="ud-syn:obl" target="#w4288 #w4292"/>
<link ana="ud-syn:punct" target="#w4288 #w4293"/>
</linkGrp>
</s>
<s xml:id="recipe4.25">
<w xml:id="w4294" lemma="chop" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Chop</w>
<w xml:id="w4295" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4296" lemma="leaf" pos="NOUN" msd="Number=Plur">leaves</w>
<w xml:id="w4297" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w4298" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w4299" lemma="save" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin">saved</w>
<w xml:id="w4300" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4301" lemma="hand" pos="VERB" msd="Mood=Imp|VerbForm=Fin">hand</w>
<w xml:id="w4302" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4303" lemma="round" pos="ADV">round</w>
<w xml:id="w4304" lemma="in" pos="ADP">in</w>
<w xml:id="w4305" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4306" lemma="bowl" pos="NOUN" msd="Number=Sing" join="right">bowl</w>
<pc xml:id="w4307" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.25 #w4294"/>
<link ana="ud-syn:det" target="#w4296 #w4295"/>
<link ana="ud-syn:obj" target="#w4294 #w4296"/>
<link ana="ud-syn:obj" target="#w4299 #w4297"/>
<link ana="ud-syn:nsubj" target="#w4299 #w4298"/>
<link ana="ud-syn:acl_relcl" target="#w4296 #w4299"/>
<link ana="ud-syn:cc" target="#w4301 #w4300"/>
<link ana="ud-syn:conj" target="#w4294 #w4301"/>
<link ana="ud-syn:obj" target="#w4301 #w4302"/>
<link ana="ud-syn:advmod" target="#w4301 #w4303"/>
<link ana="ud-syn:case" target="#w4306 #w4304"/>
<link ana="ud-syn:det" target="#w4306 #w4305"/>
<link ana="ud-syn:obl" target="#w4301 #w4306"/>
<link ana="ud-syn:punct" target="#w4294 #w4307"/>
</linkGrp>
</s>
<s xml:id="recipe4.26">
<w xml:id="w4308" lemma="serve" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Serve</w>
<w xml:id="w4309" lemma="rice" pos="NOUN" msd="Number=Sing">rice</w>
<w xml:id="w4310" lemma="or" pos="CCONJ">or</w>
<w xml:id="w4311" lemma="new" pos="ADJ" msd="Degree=Pos">new</w>
<w xml:id="w4312" lemma="potato" pos="NOUN" msd="Number=Plur">potatoes</w>
<w xml:id="w4313" lemma="to" pos="PART">to</w>
<w xml:id="w4314" lemma="soak" pos="VERB" msd="VerbForm=Inf">soak</w>
<w xml:id="w4315" lemma="up" pos="ADP">up</w>
<w xml:id="w4316" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4317" lemma="juice" pos="NOUN" msd="Number=Sing" join="right">juice</w>
<pc xml:id="w4318" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe4.26 #w4308"/>
<link ana="ud-syn:obj" target="#w4308 #w4309"/>
<link ana="ud-syn:cc" target="#w4312 #w4310"/>
<link ana="ud-syn:amod" target="#w4312 #w4311"/>
<link ana="ud-syn:conj" target="#w4309 #w4312"/>
<link ana="ud-syn:mark" target="#w4314 #w4313"/>
<link ana="ud-syn:advcl" target="#w4308 #w4314"/>
<link ana="ud-syn:compound_prt" target="#w4314 #w4315"/>
<link ana="ud-syn:det" target="#w4317 #w4316"/>
<link ana="ud-syn:obj" target="#w4314 #w4317"/>
<link ana="ud-syn:punct" target="#w4308 #w4318"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="recipe5">
<teiHeader>
<fileDesc><titleStmt><title>Pickled onions</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">recipe</term><term type="year">2001</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="recipe5.1">
<w xml:id="w4319" lemma="pick" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Pick</w>
<w xml:id="w4320" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4321" lemma="small" pos="ADJ" msd="Degree=Sup">smallest</w>
<w xml:id="w4322" lemma="onion" pos="NOUN" msd="Number=Plur">onions</w>
<w xml:id="w4323" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w4324" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w4325" lemma="can" pos="AUX" msd="VerbForm=Fin">can</w>
<w xml:id="w4326" lemma="find" pos="VERB" msd="VerbForm=Inf" join="right">find</w>
<pc xml:id="w4327" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe5.1 #w4319"/>
<link ana="ud-syn:det" target="#w4322 #w4320"/>
<link ana="ud-syn:amod" target="#w4322 #w4321"/>
<link ana="ud-syn:obj" target="#w4319 #w4322"/>
<link ana="ud-syn:obj" target="#w4326 #w4323"/>
<link ana="ud-syn:nsubj" target="#w4326 #w4324"/>
<link ana="ud-syn:aux" target="#w4326 #w4325"/>
<link ana="ud-syn:acl_relcl" target="#w4322 #w4326"/>
<link ana="ud-syn:punct" target="#w4319 #w4327"/>
</linkGrp>
</s>
<s xml:id="recipe5.2">
<w xml:id="w4328" lemma="cover" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Cover</w>
<w xml:id="w4329" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4330" lemma="with" pos="ADP">with</w>
<w xml:id="w4331" lemma="hot" pos="ADJ" msd="Degree=Pos">hot</w>
<w xml:id="w4332" lemma="water" pos="NOUN" msd="Number=Sing">water</w>
<w xml:id="w4333" lemma="for" pos="ADP">for</w>
<w xml:id="w4334" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4335" lemma="minute" pos="NOUN" msd="Number=Sing" join="right">minute</w>
<pc xml:id="w4336" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4337" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4338" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4339" lemma="skin" pos="NOUN" msd="Number=Plur">skins</w>
<w xml:id="w4340" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w4341" lemma="slip" pos="VERB" msd="VerbForm=Inf">slip</w>
<w xml:id="w4342" lemma="off" pos="ADP">off</w>
<w xml:id="w4343" lemma="easily" pos="ADV" join="right">easily</w>
<pc xml:id="w4344" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe5.2 #w4328"/>
<link ana="ud-syn:obj" target="#w4328 #w4329"/>
<link ana="ud-syn:case" target="#w4332 #w4330"/>
<link ana="ud-syn:amod" target="#w4332 #w4331"/>
<link ana="ud-syn:obl" target="#w4328 #w4332"/>
<link ana="ud-syn:case" target="#w4335 #w4333"/>
<link ana="ud-syn:det" target="#w4335 #w4334"/>
<link ana="ud-syn:obl" target="#w4328 #w4335"/>
<link ana="ud-syn:punct" target="#w4341 #w4336"/>
<link ana="ud-syn:cc" target="#w4341 #w4337"/>
<link ana="ud-syn:det" target="#w4339 #w4338"/>
<link ana="ud-syn:nsubj" target="#w4341 #w4339"/>
<link ana="ud-syn:aux" target="#w4341 #w4340"/>
<link ana="ud-syn:conj" target="#w4328 #w4341"/>
<link ana="ud-syn:compound_prt" target="#w4341 #w4342"/>
<link ana="ud-syn:advmod" target="#w4341 #w4343"/>
<link ana="ud-syn:punct" target="#w4328 #w4344"/>
</linkGrp>
</s>
<s xml:id="recipe5.3">
<w xml:id="w4345" lemma="trim" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Trim</w>
<w xml:id="w4346" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4347" lemma="root" pos="NOUN" msd="Number=Plur">roots</w>
<w xml:id="w4348" lemma="with" pos="ADP">with</w>
<w xml:id="w4349" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4350" lemma="sharp" pos="ADJ" msd="Degree=Pos">sharp</w>
<w xml:id="w4351" lemma="knife" pos="NOUN" msd="Number=Sing" join="right">knife</w>
<pc xml:id="w4352" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe5.3 #w4345"/>
<link ana="ud-syn:det" target="#w4347 #w4346"/>
<link ana="ud-syn:obj" target="#w4345 #w4347"/>
<link ana="ud-syn:case" target="#w4351 #w4348"/>
<link ana="ud-syn:det" target="#w4351 #w4349"/>
<link ana="ud-syn:amod" target="#w4351 #w4350"/>
<link ana="ud-syn:obl" target="#w4345 #w4351"/>
<link ana="ud-syn:punct" target="#w4345 #w4352"/>
</linkGrp>
</s>
<s xml:id="recipe5.4">
<w xml:id="w4353" lemma="sprinkle" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Sprinkle</w>
<w xml:id="w4354" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4355" lemma="onion" pos="NOUN" msd="Number=Plur">onions</w>
<w xml:id="w4356" lemma="with" pos="ADP">with</w>
<w xml:id="w4357" lemma="salt" pos="NOUN" msd="Number=Sing">salt</w>
<w xml:id="w4358" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4359" lemma="leave" pos="VERB" msd="Mood=Imp|VerbForm=Fin">leave</w>
<w xml:id="w4360" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4361" lemma="overnight" pos="ADV" join="right">overnight</w>
<pc xml:id="w4362" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe5.4 #w4353"/>
<link ana="ud-syn:det" target="#w4355 #w4354"/>
<link ana="ud-syn:obj" target="#w4353 #w4355"/>
<link ana="ud-syn:case" target="#w4357 #w4356"/>
<link ana="ud-syn:obl" target="#w4353 #w4357"/>
<link ana="ud-syn:cc" target="#w4359 #w4358"/>
<link ana="ud-syn:conj" target="#w4353 #w4359"/>
<link ana="ud-syn:obj" target="#w4359 #w4360"/>
<link ana="ud-syn:advmod" target="#w4359 #w4361"/>
<link ana="ud-syn:punct" target="#w4353 #w4362"/>
</linkGrp>
</s>
<s xml:id="recipe5.5">
<w xml:id="w4363" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w4364" lemma="salt" pos="NOUN" msd="Number=Sing">salt</w>
<w xml:id="w4365" lemma="draw" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">draws</w>
<w xml:id="w4366" lemma="out" pos="ADP">out</w>
<w xml:id="w4367" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4368" lemma="water" pos="NOUN" msd="Number=Sing">water</w>
<w xml:id="w4369" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4370" lemma="keep" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">keeps</w>
<w xml:id="w4371" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4372" lemma="crisp" pos="ADJ" msd="Degree=Pos" join="right">crisp</w>
<pc xml:id="w4373" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w4364 #w4363"/>
<link ana="ud-syn:nsubj" target="#w4365 #w4364"/>
<link ana="ud-syn:root" target="#recipe5.5 #w4365"/>
<link ana="ud-syn:compound_prt" target="#w4365 #w4366"/>
<link ana="ud-syn:det" target="#w4368 #w4367"/>
<link ana="ud-syn:obj" target="#w4365 #w4368"/>
<link ana="ud-syn:cc" target="#w4370 #w4369"/>
<link ana="ud-syn:conj" target="#w4365 #w4370"/>
<link ana="ud-syn:obj" target="#w4370 #w4371"/>
<link ana="ud-syn:xcomp" target="#w4370 #w4372"/>
<link ana="ud-syn:punct" target="#w4365 #w4373"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="recipe5.6">
<w xml:id="w4374" lemma="rinse" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Rinse</w>
<w xml:id="w4375" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4376" lemma="in" pos="ADP">in</w>
<w xml:id="w4377" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4378" lemma="morning" pos="NOUN" msd="Number=Sing">morning</w>
<w xml:id="w4379" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4380" lemma="dry" pos="VERB" msd="Mood=Imp|VerbForm=Fin">dry</w>
<w xml:id="w4381" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4382" lemma="on" pos="ADP">on</w>
<w xml:id="w4383" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4384" lemma="towel" pos="NOUN" msd="Number=Sing" join="right">towel</w>
<pc xml:id="w4385" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe5.6 #w4374"/>
<link ana="ud-syn:obj" target="#w4374 #w4375"/>
<link ana="ud-syn:case" target="#w4378 #w4376"/>
<link ana="ud-syn:det" target="#w4378 #w4377"/>
<link ana="ud-syn:obl" target="#w4374 #w4378"/>
<link ana="ud-syn:cc" target="#w4380 #w4379"/>
<link ana="ud-syn:conj" target="#w4374 #w4380"/>
<link ana="ud-syn:obj" target="#w4380 #w4381"/>
<link ana="ud-syn:case" target="#w4384 #w4382"/>
<link ana="ud-syn:det" target="#w4384 #w4383"/>
<link ana="ud-syn:obl" target="#w4380 #w4384"/>
<link ana="ud-syn:punct" target="#w4374 #w4385"/>
</linkGrp>
</s>
<s xml:id="recipe5.7">
<w xml:id="w4386" lemma="warm" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Warm</w>
<w xml:id="w4387" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4388" lemma="litre" pos="NOUN" msd="Number=Sing">litre</w>
<w xml:id="w4389" lemma="of" pos="ADP">of</w>
<w xml:id="w4390" lemma="vinegar" pos="NOUN" msd="Number=Sing">vinegar</w>
<w xml:id="w4391" lemma="with" pos="ADP">with</w>
<w xml:id="w4392" lemma="some" pos="DET" msd="PronType=Ind">some</w>
<w xml:id="w4393" lemma="honey" pos="NOUN" msd="Number=Sing">honey</w>
<w xml:id="w4394" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4395" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4396" lemma="spoonful" pos="NOUN" msd="Number=Sing">spoonful</w>
<w xml:id="w4397" lemma="of" pos="ADP">of</w>
<w xml:id="w4398" lemma="mustard" pos="NOUN" msd="Number=Sing">mustard</w>
<w xml:id="w4399" lemma="seed" pos="NOUN" msd="Number=Plur" join="right">seeds</w>
<pc xml:id="w4400" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe5.7 #w4386"/>
<link ana="ud-syn:det" target="#w4388 #w4387"/>
<link ana="ud-syn:obj" target="#w4386 #w4388"/>
<link ana="ud-syn:case" target="#w4390 #w4389"/>
<link ana="ud-syn:nmod" target="#w4388 #w4390"/>
<link ana="ud-syn:case" target="#w4393 #w4391"/>
<link ana="ud-syn:det" target="#w4393 #w4392"/>
<link ana="ud-syn:obl" target="#w4386 #w4393"/>
<link ana="ud-syn:cc" target="#w4396 #w4394"/>
<link ana="ud-syn:det" target="#w4396 #w4395"/>
<link ana="ud-syn:conj" target="#w4393 #w4396"/>
<link ana="ud-syn:case" target="#w4399 #w4397"/>
<link ana="ud-syn:compound" target="#w4399 #w4398"/>
<link ana="ud-syn:nmod" target="#w4396 #w4399"/>
<link ana="ud-syn:punct" target="#w4386 #w4400"/>
</linkGrp>
</s>
<s xml:id="recipe5.8">
<w xml:id="w4401" lemma="open" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Open</w>
<w xml:id="w4402" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4403" lemma="window" pos="NOUN" msd="Number=Sing">window</w>
<w xml:id="w4404" lemma="first" pos="ADV" msd="NumForm=Word|NumType=Ord" join="right">first</w>
<pc xml:id="w4405" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4406" lemma="as" pos="SCONJ">as</w>
<w xml:id="w4407" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4408" lemma="smell" pos="NOUN" msd="Number=Sing">smell</w>
<w xml:id="w4409" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w4410" lemma="strong" pos="ADJ" msd="Degree=Pos" join="right">strong</w>
<pc xml:id="w4411" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe5.8 #w4401"/>
<link ana="ud-syn:det" target="#w4403 #w4402"/>
<link ana="ud-syn:obj" target="#w4401 #w4403"/>
<link ana="ud-syn:advmod" target="#w4401 #w4404"/>
<link ana="ud-syn:punct" target="#w4410 #w4405"/>
<link ana="ud-syn:mark" target="#w4410 #w4406"/>
<link ana="ud-syn:det" target="#w4408 #w4407"/>
<link ana="ud-syn:nsubj" target="#w4410 #w4408"/>
<link ana="ud-syn:cop" target="#w4410 #w4409"/>
<link ana="ud-syn:advcl" target="#w4401 #w4410"/>
<link ana="ud-syn:punct" target="#w4401 #w4411"/>
</linkGrp>
</s>
<s xml:id="recipe5.9">
<w xml:id="w4412" lemma="pack" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Pack</w>
<w xml:id="w4413" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4414" lemma="onion" pos="NOUN" msd="Number=Plur">onions</w>
<w xml:id="w4415" lemma="into" pos="ADP">into</w>
<w xml:id="w4416" lemma="clean" pos="ADJ" msd="Degree=Pos">clean</w>
<w xml:id="w4417" lemma="jar" pos="NOUN" msd="Number=Plur" join="right">jars</w>
<pc xml:id="w4418" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe5.9 #w4412"/>
<link ana="ud-syn:det" target="#w4414 #w4413"/>
<link ana="ud-syn:obj" target="#w4412 #w4414"/>
<link ana="ud-syn:case" target="#w4417 #w4415"/>
<link ana="ud-syn:amod" target="#w4417 #w4416"/>
<link ana="ud-syn:obl" target="#w4412 #w4417"/>
<link ana="ud-syn:punct" target="#w4412 #w4418"/>
</linkGrp>
</s>
<s xml:id="recipe5.10">
<w xml:id="w4419" lemma="fill" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Fill</w>
<w xml:id="w4420" lemma="each" pos="DET" msd="PronType=Tot">each</w>
<w xml:id="w4421" lemma="jar" pos="NOUN" msd="Number=Sing">jar</w>
<w xml:id="w4422" lemma="to" pos="ADP">to</w>
<w xml:id="w4423" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4424" lemma="brim" pos="NOUN" msd="Number=Sing">brim</w>
<w xml:id="w4425" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4426" lemma="press" pos="VERB" msd="Mood=Imp|VerbForm=Fin">press</w>
<w xml:id="w4427" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4428" lemma="bay" pos="NOUN" msd="Number=Sing">bay</w>
<w xml:id="w4429" lemma="leaf" pos="NOUN" msd="Number=Sing">leaf</w>
<w xml:id="w4430" lemma="down" pos="ADP">down</w>
<w xml:id="w4431" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4432" lemma="side" pos="NOUN" msd="Number=Sing" join="right">side</w>
<pc xml:id="w4433" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe5.10 #w4419"/>
<link ana="ud-syn:det" target="#w4421 #w4420"/>
<link ana="ud-syn:obj" target="#w4419 #w4421"/>
<link ana="ud-syn:case" target="#w4424 #w4422"/>
<link ana="ud-syn:det" target="#w4424 #w4423"/>
<link ana="ud-syn:obl" target="#w4419 #w4424"/>
<link ana="ud-syn:cc" target="#w4426 #w4425"/>
<link ana="ud-syn:conj" target="#w4419 #w4426"/>
<link ana="ud-syn:det" target="#w4429 #w4427"/>
<link ana="ud-syn:compound" target="#w4429 #w4428"/>
<link ana="ud-syn:obj" target="#w4426 #w4429"/>
<link ana="ud-syn:case" target="#w4432 #w4430"/>
<link ana="ud-syn:det" target="#w4432 #w4431"/>
<link ana="ud-syn:obl" target="#w4426 #w4432"/>
<link ana="ud-syn:punct" target="#w4419 #w4433"/>
</linkGrp>
</s>
<s xml:id="recipe5.11">
<w xml:id="w4434" lemma="screw" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Screw</w>
<w xml:id="w4435" lemma="on" pos="ADP">on</w>
<w xml:id="w4436" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4437" lemma="lid" pos="NOUN" msd="Number=Plur">lids</w>
<w xml:id="w4438" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4439" lemma="write" pos="VERB" msd="Mood=Imp|VerbForm=Fin">write</w>
<w xml:id="w4440" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4441" lemma="date" pos="NOUN" msd="Number=Sing">date</w>
<w xml:id="w4442" lemma="on" pos="ADP">on</w>
<w xml:id="w4443" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4444" lemma="label" pos="NOUN" msd="Number=Sing" join="right">label</w>
<pc xml:id="w4445" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe5.11 #w4434"/>
<link ana="ud-syn:compound_prt" target="#w4434 #w4435"/>
<link ana="ud-syn:det" target="#w4437 #w4436"/>
<link ana="ud-syn:obj" target="#w4434 #w4437"/>
<link ana="ud-syn:cc" target="#w4439 #w4438"/>
<link ana="ud-syn:conj" target="#w4434 #w4439"/>
<link ana="ud-syn:det" target="#w4441 #w4440"/>
<link ana="ud-syn:obj" target="#w4439 #w4441"/>
<link ana="ud-syn:case" target="#w4444 #w4442"/>
<link ana="ud-syn:det" target="#w4444 #w4443"/>
<link ana="ud-syn:obl" target="#w4439 #w4444"/>
<link ana="ud-syn:punct" target="#w4434 #w4445"/>
</linkGrp>
</s>
<s xml:id="recipe5.12">
<w xml:id="w4446" lemma="wait" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Wait</w>
<w xml:id="w4447" lemma="for" pos="ADP">for</w>
<w xml:id="w4448" lemma="six" pos="NUM" msd="NumForm=Word|NumType=Card">six</w>
<w xml:id="w4449" lemma="week" pos="NOUN" msd="Number=Plur">weeks</w>
<w xml:id="w4450" lemma="before" pos="SCONJ">before</w>
<w xml:id="w4451" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w4452" lemma="try" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">try</w>
<w xml:id="w4453" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs" join="right">them</w>
<pc xml:id="w4454" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#recipe5.12 #w4446"/>
<link ana="ud-syn:case" target="#w4449 #w4447"/>
<link ana="ud-syn:nummod" target="#w4449 #w4448"/>
<link ana="ud-syn:obl" target="#w4446 #w4449"/>
<link ana="ud-syn:mark" target="#w4452 #w4450"/>
<link ana="ud-syn:nsubj" target="#w4452 #w4451"/>
<link ana="ud-syn:advcl" target="#w4446 #w4452"/>
<link ana="ud-syn:obj" target="#w4452 #w4453"/>
<link ana="ud-syn:punct" target="#w4446 #w4454"/>
</linkGrp>
</s>
<s xml:id="recipe5.13">
<w xml:id="w4455" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w4456" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w4457" lemma="keep" pos="VERB" msd="VerbForm=Inf">keep</w>
<w xml:id="w4458" lemma="for" pos="ADP">for</w>
<w xml:id="w4459" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4460" lemma="year" pos="NOUN" msd="Number=Sing">year</w>
<w xml:id="w4461" lemma="in" pos="ADP">in</w>
<w xml:id="w4462" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4463" lemma="dark" pos="ADJ" msd="Degree=Pos">dark</w>
<w xml:id="w4464" lemma="cupboard" pos="NOUN" msd="Number=Sing" join="right">cupboard</w>
<pc xml:id="w4465" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4457 #w4455"/>
<link ana="ud-syn:aux" target="#w4457 #w4456"/>
<link ana="ud-syn:root" target="#recipe5.13 #w4457"/>
<link ana="ud-syn:case" target="#w4460 #w4458"/>
<link ana="ud-syn:det" target="#w4460 #w4459"/>
<link ana="ud-syn:obl" target="#w4457 #w4460"/>
<link ana="ud-syn:case" target="#w4464 #w4461"/>
<link ana="ud-syn:det" target="#w4464 #w4462"/>
<link ana="ud-syn:amod" target="#w4464 #w4463"/>
<link ana="ud-syn:obl" target="#w4457 #w4464"/>
<link ana="ud-syn:punct" target="#w4457 #w4465"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="letter">
<teiHeader>
<fileDesc><titleStmt><title>A letter from the farm</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">letter</term><term type="year">2012</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="letter.1">
<w xml:id="w4466" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">My</w>
<w xml:id="w4467" lemma="dear" pos="ADJ" msd="Degree=Pos">dear</w>
<w xml:id="w4468" lemma="sister" pos="NOUN" msd="Number=Sing" join="right">sister</w>
<pc xml:id="w4469" lemma="," pos="PUNCT">,</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w4468 #w4466"/>
<link ana="ud-syn:amod" target="#w4468 #w4467"/>
<link ana="ud-syn:root" target="#letter.1 #w4468"/>
<link ana="ud-syn:punct" target="#w4468 #w4469"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter.2">
<w xml:id="w4470" lemma="thank" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">Thank</w>
<w xml:id="w4471" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
<w xml:id="w4472" lemma="for" pos="ADP">for</w>
<w xml:id="w4473" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w4474" lemma="letter" pos="NOUN" msd="Number=Sing" join="right">letter</w>
<pc xml:id="w4475" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4476" lemma="which" pos="PRON" msd="PronType=Rel">which</w>
<w xml:id="w4477" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4478" lemma="read" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">read</w>
<w xml:id="w4479" lemma="twice" pos="ADV" msd="NumForm=Word|NumType=Mult">twice</w>
<w xml:id="w4480" lemma="on" pos="ADP">on</w>
<w xml:id="w4481" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4482" lemma="train" pos="NOUN" msd="Number=Sing" join="right">train</w>
<pc xml:id="w4483" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#letter.2 #w4470"/>
<link ana="ud-syn:obj" target="#w4470 #w4471"/>
<link ana="ud-syn:case" target="#w4474 #w4472"/>
<link ana="ud-syn:nmod_poss" target="#w4474 #w4473"/>
<link ana="ud-syn:obl" target="#w4470 #w4474"/>
<link ana="ud-syn:punct" target="#w4478 #w4475"/>
<link ana="ud-syn:obj" target="#w4478 #w4476"/>
<link ana="ud-syn:nsubj" target="#w4478 #w4477"/>
<link ana="ud-syn:acl_relcl" target="#w4474 #w4478"/>
<link ana="ud-syn:advmod" target="#w4478 #w4479"/>
<link ana="ud-syn:case" target="#w4482 #w4480"/>
<link ana="ud-syn:det" target="#w4482 #w4481"/>
<link ana="ud-syn:obl" target="#w4478 #w4482"/>
<link ana="ud-syn:punct" target="#w4470 #w4483"/>
</linkGrp>
</s>
<s xml:id="letter.3">
<w xml:id="w4484" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4485" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">am</w>
<w xml:id="w4486" lemma="sorry" pos="ADJ" msd="Degree=Pos">sorry</w>
<w xml:id="w4487" lemma="that" pos="SCONJ">that</w>
<w xml:id="w4488" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<w xml:id="w4489" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
<w xml:id="w4490" lemma="take" pos="VERB" msd="Tense=Past|VerbForm=Part">taken</w>
<w xml:id="w4491" lemma="I" pos="PRON" msd="Case=Acc|Number=Sing|Person=1|PronType=Prs">me</w>
<w xml:id="w4492" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4493" lemma="month" pos="NOUN" msd="Number=Sing">month</w>
<w xml:id="w4494" lemma="to" pos="PART">to</w>
<w xml:id="w4495" lemma="write" pos="VERB" msd="VerbForm=Inf">write</w>
<w xml:id="w4496" lemma="back" pos="ADV" join="right">back</w>
<pc xml:id="w4497" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4486 #w4484"/>
<link ana="ud-syn:cop" target="#w4486 #w4485"/>
<link ana="ud-syn:root" target="#letter.3 #w4486"/>
<link ana="ud-syn:mark" target="#w4490 #w4487"/>
<link ana="ud-syn:expl" target="#w4490 #w4488"/>
<link ana="ud-syn:aux" target="#w4490 #w4489"/>
<link ana="ud-syn:ccomp" target="#w4486 #w4490"/>
<link ana="ud-syn:iobj" target="#w4490 #w4491"/>
<link ana="ud-syn:det" target="#w4493 #w4492"/>
<link ana="ud-syn:obj" target="#w4490 #w4493"/>
<link ana="ud-syn:mark" target="#w4495 #w4494"/>
<link ana="ud-syn:csubj" target="#w4490 #w4495"/>
<link ana="ud-syn:advmod" target="#w4495 #w4496"/>
<link ana="ud-syn:punct" target="#w4486 #w4497"/>
</linkGrp>
</s>
<s xml:id="letter.4">
<w xml:id="w4498" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w4499" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w4500" lemma="have" pos="VERB" msd="Tense=Past|VerbForm=Part">had</w>
<w xml:id="w4501" lemma="so" pos="ADV">so</w>
<w xml:id="w4502" lemma="much" pos="ADJ" msd="Degree=Pos">much</w>
<w xml:id="w4503" lemma="work" pos="NOUN" msd="Number=Sing">work</w>
<w xml:id="w4504" lemma="since" pos="ADP">since</w>
<w xml:id="w4505" lemma="spring" pos="NOUN" msd="Number=Sing">spring</w>
<w xml:id="w4506" lemma="that" pos="SCONJ">that</w>
<w xml:id="w4507" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4508" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w4509" lemma="put" pos="VERB" msd="Tense=Past|VerbForm=Part">put</w>
<w xml:id="w4510" lemma="everything" pos="PRON" msd="Number=Sing|PronType=Tot">everything</w>
<w xml:id="w4511" lemma="else" pos="ADV">else</w>
<w xml:id="w4512" lemma="off" pos="ADP" join="right">off</w>
<pc xml:id="w4513" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4500 #w4498"/>
<link ana="ud-syn:aux" target="#w4500 #w4499"/>
<link ana="ud-syn:root" target="#letter.4 #w4500"/>
<link ana="ud-syn:advmod" target="#w4502 #w4501"/>
<link ana="ud-syn:amod" target="#w4503 #w4502"/>
<link ana="ud-syn:obj" target="#w4500 #w4503"/>
<link ana="ud-syn:case" target="#w4505 #w4504"/>
<link ana="ud-syn:obl" target="#w4500 #w4505"/>
<link ana="ud-syn:mark" target="#w4509 #w4506"/>
<link ana="ud-syn:nsubj" target="#w4509 #w4507"/>
<link ana="ud-syn:aux" target="#w4509 #w4508"/>
<link ana="ud-syn:advcl" target="#w4501 #w4509"/>
<link ana="ud-syn:obj" target="#w4509 #w4510"/>
<link ana="ud-syn:advmod" target="#w4510 #w4511"/>
<link ana="ud-syn:compound_prt" target="#w4509 #w4512"/>
<link ana="ud-syn:punct" target="#w4500 #w4513"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter.5">
<w xml:id="w4514" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">You</w>
<w xml:id="w4515" lemma="would" pos="AUX" msd="VerbForm=Fin">would</w>
<w xml:id="w4516" lemma="like" pos="VERB" msd="VerbForm=Inf">like</w>
<w xml:id="w4517" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4518" lemma="farm" pos="NOUN" msd="Number=Sing">farm</w>
<w xml:id="w4519" lemma="now" pos="ADV" msd="PronType=Dem" join="right">now</w>
<pc xml:id="w4520" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4516 #w4514"/>
<link ana="ud-syn:aux" target="#w4516 #w4515"/>
<link ana="ud-syn:root" target="#letter.5 #w4516"/>
<link ana="ud-syn:det" target="#w4518 #w4517"/>
<link ana="ud-syn:obj" target="#w4516 #w4518"/>
<link ana="ud-syn:advmod" target="#w4516 #w4519"/>
<link ana="ud-syn:punct" target="#w4516 #w4520"/>
</linkGrp>
</s>
<s xml:id="letter.6">
<w xml:id="w4521" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w4522" lemma="sheep" pos="NOUN" msd="Number=Plur">sheep</w>
<w xml:id="w4523" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w4524" lemma="well" pos="ADJ" msd="Degree=Pos" join="right">well</w>
<pc xml:id="w4525" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4526" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4527" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4528" lemma="hen" pos="NOUN" msd="Number=Plur">hens</w>
<w xml:id="w4529" lemma="lay" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">lay</w>
<w xml:id="w4530" lemma="more" pos="ADJ" msd="Degree=Cmp">more</w>
<w xml:id="w4531" lemma="egg" pos="NOUN" msd="Number=Plur">eggs</w>
<w xml:id="w4532" lemma="than" pos="SCONJ">than</w>
<w xml:id="w4533" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w4534" lemma="can" pos="AUX" msd="VerbForm=Fin">can</w>
<w xml:id="w4535" lemma="eat" pos="VERB" msd="VerbForm=Inf" join="right">eat</w>
<pc xml:id="w4536" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w4522 #w4521"/>
<link ana="ud-syn:nsubj" target="#w4524 #w4522"/>
<link ana="ud-syn:cop" target="#w4524 #w4523"/>
<link ana="ud-syn:root" target="#letter.6 #w4524"/>
<link ana="ud-syn:punct" target="#w4529 #w4525"/>
<link ana="ud-syn:cc" target="#w4529 #w4526"/>
<link ana="ud-syn:det" target="#w4528 #w4527"/>
<link ana="ud-syn:nsubj" target="#w4529 #w4528"/>
<link ana="ud-syn:conj" target="#w4524 #w4529"/>
<link ana="ud-syn:amod" target="#w4531 #w4530"/>
<link ana="ud-syn:obj" target="#w4529 #w4531"/>
<link ana="ud-syn:mark" target="#w4535 #w4532"/>
<link ana="ud-syn:nsubj" target="#w4535 #w4533"/>
<link ana="ud-syn:aux" target="#w4535 #w4534"/>
<link ana="ud-syn:advcl" target="#w4530 #w4535"/>
<link ana="ud-syn:punct" target="#w4524 #w4536"/>
</linkGrp>
</s>
<s xml:id="letter.7">
<w xml:id="w4537" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4538" lemma="water" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">water</w>
<w xml:id="w4539" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4540" lemma="garden" pos="NOUN" msd="Number=Sing">garden</w>
<w xml:id="w4541" lemma="from" pos="ADP">from</w>
<w xml:id="w4542" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4543" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
<w xml:id="w4544" lemma="well" pos="NOUN" msd="Number=Sing">well</w>
<w xml:id="w4545" lemma="as" pos="ADV">as</w>
<w xml:id="w4546" lemma="soon" pos="ADV" msd="Degree=Pos">soon</w>
<w xml:id="w4547" lemma="as" pos="SCONJ">as</w>
<w xml:id="w4548" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<w xml:id="w4549" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
<w xml:id="w4550" lemma="light" pos="ADJ" msd="Degree=Pos" join="right">light</w>
<pc xml:id="w4551" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4538 #w4537"/>
<link ana="ud-syn:root" target="#letter.7 #w4538"/>
<link ana="ud-syn:det" target="#w4540 #w4539"/>
<link ana="ud-syn:obj" target="#w4538 #w4540"/>
<link ana="ud-syn:case" target="#w4544 #w4541"/>
<link ana="ud-syn:det" target="#w4544 #w4542"/>
<link ana="ud-syn:amod" target="#w4544 #w4543"/>
<link ana="ud-syn:obl" target="#w4538 #w4544"/>
<link ana="ud-syn:advmod" target="#w4546 #w4545"/>
<link ana="ud-syn:advmod" target="#w4538 #w4546"/>
<link ana="ud-syn:mark" target="#w4550 #w4547"/>
<link ana="ud-syn:nsubj" target="#w4550 #w4548"/>
<link ana="ud-syn:cop" target="#w4550 #w4549"/>
<link ana="ud-syn:advcl" target="#w4546 #w4550"/>
<link ana="ud-syn:punct" target="#w4538 #w4551"/>
</linkGrp>
</s>
<s xml:id="letter.8">
<w xml:id="w4552" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w4553" lemma="roof" pos="NOUN" msd="Number=Sing">roof</w>
<w xml:id="w4554" lemma="still" pos="ADV">still</w>
<w xml:id="w4555" lemma="leak" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">leaks</w>
<pc xml:id="w4556" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4557" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4558" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w4559" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w4560" lemma="set" pos="VERB" msd="Tense=Past|VerbForm=Part">set</w>
<w xml:id="w4561" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4562" lemma="bucket" pos="NOUN" msd="Number=Sing">bucket</w>
<w xml:id="w4563" lemma="on" pos="ADP">on</w>
<w xml:id="w4564" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4565" lemma="back" pos="ADJ" msd="Degree=Pos">back</w>
<w xml:id="w4566" lemma="stair" pos="NOUN" msd="Number=Plur">stairs</w>
<w xml:id="w4567" lemma="to" pos="PART">to</w>
<w xml:id="w4568" lemma="catch" pos="VERB" msd="VerbForm=Inf">catch</w>
<w xml:id="w4569" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4570" lemma="water" pos="NOUN" msd="Number=Sing" join="right">water</w>
<pc xml:id="w4571" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w4553 #w4552"/>
<link ana="ud-syn:nsubj" target="#w4555 #w4553"/>
<link ana="ud-syn:advmod" target="#w4555 #w4554"/>
<link ana="ud-syn:root" target="#letter.8 #w4555"/>
<link ana="ud-syn:punct" target="#w4560 #w4556"/>
<link ana="ud-syn:cc" target="#w4560 #w4557"/>
<link ana="ud-syn:nsubj" target="#w4560 #w4558"/>
<link ana="ud-syn:aux" target="#w4560 #w4559"/>
<link ana="ud-syn:conj" target="#w4555 #w4560"/>
<link ana="ud-syn:det" target="#w4562 #w4561"/>
<link ana="ud-syn:obj" target="#w4560 #w4562"/>
<link ana="ud-syn:case" target="#w4566 #w4563"/>
<link ana="ud-syn:det" target="#w4566 #w4564"/>
<link ana="ud-syn:amod" target="#w4566 #w4565"/>
<link ana="ud-syn:obl" target="#w4560 #w4566"/>
<link ana="ud-syn:mark" target="#w4568 #w4567"/>
<link ana="ud-syn:advcl" target="#w4560 #w4568"/>
<link ana="ud-syn:det" target="#w4570 #w4569"/>
<link ana="ud-syn:obj" target="#w4568 #w4570"/>
<link ana="ud-syn:punct" target="#w4555 #w4571"/>
</linkGrp>
</s>
<s xml:id="letter.9">
<w xml:id="w4572" lemma="last" pos="ADJ" msd="Degree=Pos">Last</w>
<w xml:id="w4573" lemma="week" pos="NOUN" msd="Number=Sing">week</w>
<w xml:id="w4574" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w4575" lemma="have" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w4576" lemma="to" pos="PART">to</w>
<w xml:id="w4577" lemma="fell" pos="VERB" msd="VerbForm=Inf">fell</w>
<w xml:id="w4578" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4579" lemma="ash" pos="NOUN" msd="Number=Sing">ash</w>
<w xml:id="w4580" lemma="by" pos="ADP">by</w>
<w xml:id="w4581" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4582" lemma="gate" pos="NOUN" msd="Number=Sing" join="right">gate</w>
<pc xml:id="w4583" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4584" lemma="as" pos="SCONJ">as</w>
<w xml:id="w4585" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4586" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w4587" lemma="lose" pos="VERB" msd="Tense=Past|VerbForm=Part">lost</w>
<w xml:id="w4588" lemma="all" pos="DET" msd="PronType=Tot">all</w>
<w xml:id="w4589" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">its</w>
<w xml:id="w4590" lemma="leaf" pos="NOUN" msd="Number=Plur" join="right">leaves</w>
<pc xml:id="w4591" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:amod" target="#w4573 #w4572"/>
<link ana="ud-syn:obl_unmarked" target="#w4575 #w4573"/>
<link ana="ud-syn:nsubj" target="#w4575 #w4574"/>
<link ana="ud-syn:root" target="#letter.9 #w4575"/>
<link ana="ud-syn:mark" target="#w4577 #w4576"/>
<link ana="ud-syn:xcomp" target="#w4575 #w4577"/>
<link ana="ud-syn:det" target="#w4579 #w4578"/>
<link ana="ud-syn:obj" target="#w4577 #w4579"/>
<link ana="ud-syn:case" target="#w4582 #w4580"/>
<link ana="ud-syn:det" target="#w4582 #w4581"/>
<link ana="ud-syn:nmod" target="#w4579 #w4582"/>
<link ana="ud-syn:punct" target="#w4587 #w4583"/>
<link ana="ud-syn:mark" target="#w4587 #w4584"/>
<link ana="ud-syn:nsubj" target="#w4587 #w4585"/>
<link ana="ud-syn:aux" target="#w4587 #w4586"/>
<link ana="ud-syn:advcl" target="#w4575 #w4587"/>
<link ana="ud-syn:det_predet" target="#w4590 #w4588"/>
<link ana="ud-syn:nmod_poss" target="#w4590 #w4589"/>
<link ana="ud-syn:obj" target="#w4587 #w4590"/>
<link ana="ud-syn:punct" target="#w4575 #w4591"/>
</linkGrp>
</s>
<s xml:id="letter.10">
<w xml:id="w4592" lemma="our" pos="PRON" msd="Case=Gen|Number=Plur|Person=1|Poss=Yes|PronType=Prs">Our</w>
<w xml:id="w4593" lemma="neighbour" pos="NOUN" msd="Number=Sing">neighbour</w>
<w xml:id="w4594" lemma="come" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">came</w>
<w xml:id="w4595" lemma="round" pos="ADV">round</w>
<w xml:id="w4596" lemma="with" pos="ADP">with</w>
<w xml:id="w4597" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w4598" lemma="axe" pos="NOUN" msd="Number=Plur">axes</w>
<w xml:id="w4599" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4600" lemma="help" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">helped</w>
<w xml:id="w4601" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs">us</w>
<w xml:id="w4602" lemma="saw" pos="VERB" msd="VerbForm=Inf">saw</w>
<w xml:id="w4603" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4604" lemma="up" pos="ADP" join="right">up</w>
<pc xml:id="w4605" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w4593 #w4592"/>
<link ana="ud-syn:nsubj" target="#w4594 #w4593"/>
<link ana="ud-syn:root" target="#letter.10 #w4594"/>
<link ana="ud-syn:advmod" target="#w4594 #w4595"/>
<link ana="ud-syn:case" target="#w4598 #w4596"/>
<link ana="ud-syn:nummod" target="#w4598 #w4597"/>
<link ana="ud-syn:obl" target="#w4594 #w4598"/>
<link ana="ud-syn:cc" target="#w4600 #w4599"/>
<link ana="ud-syn:conj" target="#w4594 #w4600"/>
<link ana="ud-syn:obj" target="#w4600 #w4601"/>
<link ana="ud-syn:xcomp" target="#w4600 #w4602"/>
<link ana="ud-syn:obj" target="#w4602 #w4603"/>
<link ana="ud-syn:compound_prt" target="#w4602 #w4604"/>
<link ana="ud-syn:punct" target="#w4594 #w4605"/>
</linkGrp>
</s>
<s xml:id="letter.11">
<w xml:id="w4606" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w4607" lemma="work" pos="NOUN" msd="Number=Sing">work</w>
<w xml:id="w4608" lemma="take" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">took</w>
<w xml:id="w4609" lemma="all" pos="DET" msd="PronType=Tot">all</w>
<w xml:id="w4610" lemma="day" pos="NOUN" msd="Number=Sing" join="right">day</w>
<pc xml:id="w4611" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4612" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4613" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w4614" lemma="back" pos="NOUN" msd="Number=Sing">back</w>
<w xml:id="w4615" lemma="still" pos="ADV">still</w>
<w xml:id="w4616" lemma="hurt" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">hurts</w>
<pc xml:id="w4617" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4618" lemma="but" pos="CCONJ">but</w>
<w xml:id="w4619" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w4620" lemma="have" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w4621" lemma="enough" pos="ADJ" msd="Degree=Pos">enough</w>
<w xml:id="w4622" lemma="wood" pos="NOUN" msd="Number=Sing">wood</w>
<w xml:id="w4623" lemma="to" pos="PART">to</w>
<w xml:id="w4624" lemma="last" pos="VERB" msd="VerbForm=Inf">last</w>
<w xml:id="w4625" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4626" lemma="winter" pos="NOUN" msd="Number=Sing" join="right">winter</w>
<pc xml:id="w4627" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w4607 #w4606"/>
<link ana="ud-syn:nsubj" target="#w4608 #w4607"/>
<link ana="ud-syn:root" target="#letter.11 #w4608"/>
<link ana="ud-syn:det" target="#w4610 #w4609"/>
<link ana="ud-syn:obj" target="#w4608 #w4610"/>
<link ana="ud-syn:punct" target="#w4616 #w4611"/>
<link ana="ud-syn:cc" target="#w4616 #w4612"/>
<link ana="ud-syn:nmod_poss" target="#w4614 #w4613"/>
<link ana="ud-syn:nsubj" target="#w4616 #w4614"/>
<link ana="ud-syn:advmod" target="#w4616 #w4615"/>
<link ana="ud-syn:conj" target="#w4608 #w4616"/>
<link ana="ud-syn:punct" target="#w4620 #w4617"/>
<link ana="ud-syn:cc" target="#w4620 #w4618"/>
<link ana="ud-syn:nsubj" target="#w4620 #w4619"/>
<link ana="ud-syn:conj" target="#w4608 #w4620"/>
<link ana="ud-syn:amod" target="#w4622 #w4621"/>
<link ana="ud-syn:obj" target="#w4620 #w4622"/>
<link ana="ud-syn:mark" target="#w4624 #w4623"/>
<link ana="ud-syn:acl" target="#w4622 #w4624"/>
<link ana="ud-syn:det" target="#w4626 #w4625"/>
<link ana="ud-syn:obl_unmarked" target="#w4624 #w4626"/>
<link ana="ud-syn:punct" target="#w4608 #w4627"/>
</linkGrp>
</s>
<s xml:id="letter.12">
<w xml:id="w4628" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w4629" lemma="work" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">works</w>
<w xml:id="w4630" lemma="as" pos="ADP">as</w>
<w xml:id="w4631" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4632" lemma="nurse" pos="NOUN" msd="Number=Sing" join="right">nurse</w>
<pc xml:id="w4633" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4634" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4635" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4636" lemma="like" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">like</w>
<w xml:id="w4637" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
<w xml:id="w4638" lemma="very" pos="ADV">very</w>
<w xml:id="w4639" lemma="much" pos="ADV" join="right">much</w>
<pc xml:id="w4640" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4629 #w4628"/>
<link ana="ud-syn:root" target="#letter.12 #w4629"/>
<link ana="ud-syn:case" target="#w4632 #w4630"/>
<link ana="ud-syn:det" target="#w4632 #w4631"/>
<link ana="ud-syn:obl" target="#w4629 #w4632"/>
<link ana="ud-syn:punct" target="#w4636 #w4633"/>
<link ana="ud-syn:cc" target="#w4636 #w4634"/>
<link ana="ud-syn:nsubj" target="#w4636 #w4635"/>
<link ana="ud-syn:conj" target="#w4629 #w4636"/>
<link ana="ud-syn:obj" target="#w4636 #w4637"/>
<link ana="ud-syn:advmod" target="#w4639 #w4638"/>
<link ana="ud-syn:advmod" target="#w4636 #w4639"/>
<link ana="ud-syn:punct" target="#w4629 #w4640"/>
</linkGrp>
</s>
<s xml:id="letter.13">
<w xml:id="w4641" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w4642" lemma="want" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">wants</w>
<w xml:id="w4643" lemma="to" pos="PART">to</w>
<w xml:id="w4644" lemma="found" pos="VERB" msd="VerbForm=Inf">found</w>
<w xml:id="w4645" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4646" lemma="village" pos="NOUN" msd="Number=Sing">village</w>
<w xml:id="w4647" lemma="choir" pos="NOUN" msd="Number=Sing" join="right">choir</w>
<pc xml:id="w4648" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4649" lemma="but" pos="CCONJ">but</w>
<w xml:id="w4650" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4651" lemma="still" pos="ADV">still</w>
<w xml:id="w4652" lemma="sing" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">sing</w>
<w xml:id="w4653" lemma="like" pos="ADP">like</w>
<w xml:id="w4654" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4655" lemma="crow" pos="NOUN" msd="Number=Sing" join="right">crow</w>
<pc xml:id="w4656" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4642 #w4641"/>
<link ana="ud-syn:root" target="#letter.13 #w4642"/>
<link ana="ud-syn:mark" target="#w4644 #w4643"/>
<link ana="ud-syn:xcomp" target="#w4642 #w4644"/>
<link ana="ud-syn:det" target="#w4647 #w4645"/>
<link ana="ud-syn:compound" target="#w4647 #w4646"/>
<link ana="ud-syn:obj" target="#w4644 #w4647"/>
<link ana="ud-syn:punct" target="#w4652 #w4648"/>
<link ana="ud-syn:cc" target="#w4652 #w4649"/>
<link ana="ud-syn:nsubj" target="#w4652 #w4650"/>
<link ana="ud-syn:advmod" target="#w4652 #w4651"/>
<link ana="ud-syn:conj" target="#w4642 #w4652"/>
<link ana="ud-syn:case" target="#w4655 #w4653"/>
<link ana="ud-syn:det" target="#w4655 #w4654"/>
<link ana="ud-syn:obl" target="#w4652 #w4655"/>
<link ana="ud-syn:punct" target="#w4642 #w4656"/>
</linkGrp>
</s>
<s xml:id="letter.14">
<w xml:id="w4657" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4658" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w4659" lemma="tell" pos="VERB" msd="Tense=Past|VerbForm=Part">told</w>
<w xml:id="w4660" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
<w xml:id="w4661" lemma="that" pos="SCONJ">that</w>
<w xml:id="w4662" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4663" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w4664" lemma="make" pos="VERB" msd="VerbForm=Inf">make</w>
<w xml:id="w4665" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4666" lemma="tea" pos="NOUN" msd="Number=Sing">tea</w>
<w xml:id="w4667" lemma="instead" pos="ADV" join="right">instead</w>
<pc xml:id="w4668" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4659 #w4657"/>
<link ana="ud-syn:aux" target="#w4659 #w4658"/>
<link ana="ud-syn:root" target="#letter.14 #w4659"/>
<link ana="ud-syn:iobj" target="#w4659 #w4660"/>
<link ana="ud-syn:mark" target="#w4664 #w4661"/>
<link ana="ud-syn:nsubj" target="#w4664 #w4662"/>
<link ana="ud-syn:aux" target="#w4664 #w4663"/>
<link ana="ud-syn:ccomp" target="#w4659 #w4664"/>
<link ana="ud-syn:det" target="#w4666 #w4665"/>
<link ana="ud-syn:obj" target="#w4664 #w4666"/>
<link ana="ud-syn:advmod" target="#w4664 #w4667"/>
<link ana="ud-syn:punct" target="#w4659 #w4668"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter.15">
<w xml:id="w4669" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">Your</w>
<w xml:id="w4670" lemma="niece" pos="NOUN" msd="Number=Sing">niece</w>
<w xml:id="w4671" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w4672" lemma="discover" pos="VERB" msd="Tense=Past|VerbForm=Part">discovered</w>
<w xml:id="w4673" lemma="graph" pos="NOUN" msd="Number=Plur">graphs</w>
<w xml:id="w4674" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4675" lemma="label" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">labels</w>
<w xml:id="w4676" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4677" lemma="axis" pos="NOUN" msd="Number=Plur">axes</w>
<w xml:id="w4678" lemma="in" pos="ADP">in</w>
<w xml:id="w4679" lemma="green" pos="ADJ" msd="Degree=Pos">green</w>
<w xml:id="w4680" lemma="ink" pos="NOUN" msd="Number=Sing" join="right">ink</w>
<pc xml:id="w4681" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w4670 #w4669"/>
<link ana="ud-syn:nsubj" target="#w4672 #w4670"/>
<link ana="ud-syn:aux" target="#w4672 #w4671"/>
<link ana="ud-syn:root" target="#letter.15 #w4672"/>
<link ana="ud-syn:obj" target="#w4672 #w4673"/>
<link ana="ud-syn:cc" target="#w4675 #w4674"/>
<link ana="ud-syn:conj" target="#w4672 #w4675"/>
<link ana="ud-syn:det" target="#w4677 #w4676"/>
<link ana="ud-syn:obj" target="#w4675 #w4677"/>
<link ana="ud-syn:case" target="#w4680 #w4678"/>
<link ana="ud-syn:amod" target="#w4680 #w4679"/>
<link ana="ud-syn:obl" target="#w4675 #w4680"/>
<link ana="ud-syn:punct" target="#w4672 #w4681"/>
</linkGrp>
</s>
<s xml:id="letter.16">
<w xml:id="w4682" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">Her</w>
<w xml:id="w4683" lemma="late" pos="ADJ" msd="Degree=Sup">latest</w>
<w xml:id="w4684" lemma="chart" pos="NOUN" msd="Number=Sing">chart</w>
<w xml:id="w4685" lemma="show" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">shows</w>
<w xml:id="w4686" lemma="that" pos="SCONJ">that</w>
<w xml:id="w4687" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4688" lemma="brown" pos="ADJ" msd="Degree=Pos">brown</w>
<w xml:id="w4689" lemma="hen" pos="NOUN" msd="Number=Plur">hens</w>
<w xml:id="w4690" lemma="lay" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">lay</w>
<w xml:id="w4691" lemma="well" pos="ADV" msd="Degree=Sup">best</w>
<w xml:id="w4692" lemma="after" pos="ADP">after</w>
<w xml:id="w4693" lemma="rain" pos="NOUN" msd="Number=Sing" join="right">rain</w>
<pc xml:id="w4694" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w4684 #w4682"/>
<link ana="ud-syn:amod" target="#w4684 #w4683"/>
<link ana="ud-syn:nsubj" target="#w4685 #w4684"/>
<link ana="ud-syn:root" target="#letter.16 #w4685"/>
<link ana="ud-syn:mark" target="#w4690 #w4686"/>
<link ana="ud-syn:det" target="#w4689 #w4687"/>
<link ana="ud-syn:amod" target="#w4689 #w4688"/>
<link ana="ud-syn:nsubj" target="#w4690 #w4689"/>
<link ana="ud-syn:ccomp" target="#w4685 #w4690"/>
<link ana="ud-syn:advmod" target="#w4690 #w4691"/>
<link ana="ud-syn:case" target="#w4693 #w4692"/>
<link ana="ud-syn:obl" target="#w4690 #w4693"/>
<link ana="ud-syn:punct" target="#w4685 #w4694"/>
</linkGrp>
</s>
<s xml:id="letter.17">
<w xml:id="w4695" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4696" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin" join="right">do</w>
<w xml:id="w4697" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
<w xml:id="w4698" lemma="know" pos="VERB" msd="VerbForm=Inf">know</w>
<w xml:id="w4699" lemma="about" pos="ADP">about</w>
<w xml:id="w4700" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem" join="right">that</w>
<pc xml:id="w4701" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4702" lemma="but" pos="CCONJ">but</w>
<w xml:id="w4703" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4704" lemma="keep" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">keeps</w>
<w xml:id="w4705" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
<w xml:id="w4706" lemma="busy" pos="ADJ" msd="Degree=Pos" join="right">busy</w>
<pc xml:id="w4707" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4698 #w4695"/>
<link ana="ud-syn:aux" target="#w4698 #w4696"/>
<link ana="ud-syn:advmod" target="#w4698 #w4697"/>
<link ana="ud-syn:root" target="#letter.17 #w4698"/>
<link ana="ud-syn:case" target="#w4700 #w4699"/>
<link ana="ud-syn:obl" target="#w4698 #w4700"/>
<link ana="ud-syn:punct" target="#w4704 #w4701"/>
<link ana="ud-syn:cc" target="#w4704 #w4702"/>
<link ana="ud-syn:nsubj" target="#w4704 #w4703"/>
<link ana="ud-syn:conj" target="#w4698 #w4704"/>
<link ana="ud-syn:obj" target="#w4704 #w4705"/>
<link ana="ud-syn:xcomp" target="#w4704 #w4706"/>
<link ana="ud-syn:punct" target="#w4698 #w4707"/>
</linkGrp>
</s>
<s xml:id="letter.18">
<w xml:id="w4708" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs" join="right">She</w>
<w xml:id="w4709" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
<w xml:id="w4710" lemma="read" pos="VERB" msd="Tense=Past|VerbForm=Part">read</w>
<w xml:id="w4711" lemma="both" pos="DET" msd="PronType=Tot">both</w>
<w xml:id="w4712" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4713" lemma="book" pos="NOUN" msd="Number=Plur">books</w>
<w xml:id="w4714" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w4715" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w4716" lemma="send" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin">sent</w>
<w xml:id="w4717" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs" join="right">her</w>
<pc xml:id="w4718" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4719" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4720" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w4721" lemma="now" pos="ADV" msd="PronType=Dem">now</w>
<w xml:id="w4722" lemma="want" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">wants</w>
<w xml:id="w4723" lemma="to" pos="PART">to</w>
<w xml:id="w4724" lemma="work" pos="VERB" msd="VerbForm=Inf">work</w>
<w xml:id="w4725" lemma="on" pos="ADP">on</w>
<w xml:id="w4726" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4727" lemma="ship" pos="NOUN" msd="Number=Sing" join="right">ship</w>
<pc xml:id="w4728" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4710 #w4708"/>
<link ana="ud-syn:aux" target="#w4710 #w4709"/>
<link ana="ud-syn:root" target="#letter.18 #w4710"/>
<link ana="ud-syn:det_predet" target="#w4713 #w4711"/>
<link ana="ud-syn:det" target="#w4713 #w4712"/>
<link ana="ud-syn:obj" target="#w4710 #w4713"/>
<link ana="ud-syn:obj" target="#w4716 #w4714"/>
<link ana="ud-syn:nsubj" target="#w4716 #w4715"/>
<link ana="ud-syn:acl_relcl" target="#w4713 #w4716"/>
<link ana="ud-syn:iobj" target="#w4716 #w4717"/>
<link ana="ud-syn:punct" target="#w4722 #w4718"/>
<link ana="ud-syn:cc" target="#w4722 #w4719"/>
<link ana="ud-syn:nsubj" target="#w4722 #w4720"/>
<link ana="ud-syn:advmod" target="#w4722 #w4721"/>
<link ana="ud-syn:conj" target="#w4710 #w4722"/>
<link ana="ud-syn:mark" target="#w4724 #w4723"/>
<link ana="ud-syn:xcomp" target="#w4722 #w4724"/>
<link ana="ud-syn:case" target="#w4727 #w4725"/>
<link ana="ud-syn:det" target="#w4727 #w4726"/>
<link ana="ud-syn:obl" target="#w4724 #w4727"/>
<link ana="ud-syn:punct" target="#w4710 #w4728"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter.19">
<w xml:id="w4729" lemma="yesterday" pos="NOUN" msd="Number=Sing">Yesterday</w>
<w xml:id="w4730" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4731" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">found</w>
<w xml:id="w4732" lemma="Mother" pos="PROPN" msd="Number=Sing" join="right">Mother</w>
<w xml:id="w4733" lemma="'s" pos="PART">'s</w>
<w xml:id="w4734" lemma="watch" pos="NOUN" msd="Number=Sing">watch</w>
<w xml:id="w4735" lemma="at" pos="ADP">at</w>
<w xml:id="w4736" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4737" lemma="back" pos="NOUN" msd="Number=Sing">back</w>
<w xml:id="w4738" lemma="of" pos="ADP">of</w>
<w xml:id="w4739" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4740" lemma="drawer" pos="NOUN" msd="Number=Sing" join="right">drawer</w>
<pc xml:id="w4741" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:obl_unmarked" target="#w4731 #w4729"/>
<link ana="ud-syn:nsubj" target="#w4731 #w4730"/>
<link ana="ud-syn:root" target="#letter.19 #w4731"/>
<link ana="ud-syn:nmod_poss" target="#w4734 #w4732"/>
<link ana="ud-syn:case" target="#w4732 #w4733"/>
<link ana="ud-syn:obj" target="#w4731 #w4734"/>
<link ana="ud-syn:case" target="#w4737 #w4735"/>
<link ana="ud-syn:det" target="#w4737 #w4736"/>
<link ana="ud-syn:obl" target="#w4731 #w4737"/>
<link ana="ud-syn:case" target="#w4740 #w4738"/>
<link ana="ud-syn:det" target="#w4740 #w4739"/>
<link ana="ud-syn:nmod" target="#w4737 #w4740"/>
<link ana="ud-syn:punct" target="#w4731 #w4741"/>
</linkGrp>
</s>
<s xml:id="letter.20">
<w xml:id="w4742" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4743" lemma="wind" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">wound</w>
<w xml:id="w4744" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4745" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4746" lemma="set" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">set</w>
<w xml:id="w4747" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w4748" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4749" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4750" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4751" lemma="run" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">runs</w>
<w xml:id="w4752" lemma="like" pos="SCONJ">like</w>
<w xml:id="w4753" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<w xml:id="w4754" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
<w xml:id="w4755" lemma="new" pos="ADJ" msd="Degree=Pos" join="right">new</w>
<pc xml:id="w4756" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4743 #w4742"/>
<link ana="ud-syn:root" target="#letter.20 #w4743"/>
<link ana="ud-syn:obj" target="#w4743 #w4744"/>
<link ana="ud-syn:cc" target="#w4746 #w4745"/>
<link ana="ud-syn:conj" target="#w4743 #w4746"/>
<link ana="ud-syn:obj" target="#w4746 #w4747"/>
<link ana="ud-syn:punct" target="#w4751 #w4748"/>
<link ana="ud-syn:cc" target="#w4751 #w4749"/>
<link ana="ud-syn:nsubj" target="#w4751 #w4750"/>
<link ana="ud-syn:conj" target="#w4743 #w4751"/>
<link ana="ud-syn:mark" target="#w4755 #w4752"/>
<link ana="ud-syn:nsubj" target="#w4755 #w4753"/>
<link ana="ud-syn:cop" target="#w4755 #w4754"/>
<link ana="ud-syn:advcl" target="#w4751 #w4755"/>
<link ana="ud-syn:punct" target="#w4743 #w4756"/>
</linkGrp>
</s>
<s xml:id="letter.21">
<w xml:id="w4757" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w4758" lemma="always" pos="ADV" msd="PronType=Tot">always</w>
<w xml:id="w4759" lemma="want" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">wanted</w>
<w xml:id="w4760" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
<w xml:id="w4761" lemma="to" pos="PART">to</w>
<w xml:id="w4762" lemma="have" pos="VERB" msd="VerbForm=Inf">have</w>
<w xml:id="w4763" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w4764" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4759 #w4757"/>
<link ana="ud-syn:advmod" target="#w4759 #w4758"/>
<link ana="ud-syn:root" target="#letter.21 #w4759"/>
<link ana="ud-syn:obj" target="#w4759 #w4760"/>
<link ana="ud-syn:mark" target="#w4762 #w4761"/>
<link ana="ud-syn:xcomp" target="#w4759 #w4762"/>
<link ana="ud-syn:obj" target="#w4762 #w4763"/>
<link ana="ud-syn:punct" target="#w4759 #w4764"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter.22">
<w xml:id="w4765" lemma="come" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Come</w>
<w xml:id="w4766" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4767" lemma="see" pos="VERB" msd="Mood=Imp|VerbForm=Fin">see</w>
<w xml:id="w4768" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs">us</w>
<w xml:id="w4769" lemma="before" pos="ADP">before</w>
<w xml:id="w4770" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4771" lemma="end" pos="NOUN" msd="Number=Sing">end</w>
<w xml:id="w4772" lemma="of" pos="ADP">of</w>
<w xml:id="w4773" lemma="September" pos="PROPN" msd="Number=Sing" join="right">September</w>
<pc xml:id="w4774" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4775" lemma="if" pos="SCONJ">if</w>
<w xml:id="w4776" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w4777" lemma="have" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w4778" lemma="time" pos="NOUN" msd="Number=Sing" join="right">time</w>
<pc xml:id="w4779" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#letter.22 #w4765"/>
<link ana="ud-syn:cc" target="#w4767 #w4766"/>
<link ana="ud-syn:conj" target="#w4765 #w4767"/>
<link ana="ud-syn:obj" target="#w4767 #w4768"/>
<link ana="ud-syn:case" target="#w4771 #w4769"/>
<link ana="ud-syn:det" target="#w4771 #w4770"/>
<link ana="ud-syn:obl" target="#w4767 #w4771"/>
<link ana="ud-syn:case" target="#w4773 #w4772"/>
<link ana="ud-syn:nmod" target="#w4771 #w4773"/>
<link ana="ud-syn:punct" target="#w4777 #w4774"/>
<link ana="ud-syn:mark" target="#w4777 #w4775"/>
<link ana="ud-syn:nsubj" target="#w4777 #w4776"/>
<link ana="ud-syn:advcl" target="#w4765 #w4777"/>
<link ana="ud-syn:obj" target="#w4777 #w4778"/>
<link ana="ud-syn:punct" target="#w4765 #w4779"/>
</linkGrp>
</s>
<s xml:id="letter.23">
<w xml:id="w4780" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w4781" lemma="have" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w4782" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4783" lemma="spare" pos="ADJ" msd="Degree=Pos">spare</w>
<w xml:id="w4784" lemma="bed" pos="NOUN" msd="Number=Sing" join="right">bed</w>
<pc xml:id="w4785" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4786" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4787" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4788" lemma="plum" pos="NOUN" msd="Number=Plur">plums</w>
<w xml:id="w4789" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w4790" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w4791" lemma="ripe" pos="ADJ" msd="Degree=Pos">ripe</w>
<w xml:id="w4792" lemma="by" pos="ADP">by</w>
<w xml:id="w4793" lemma="then" pos="ADV" msd="PronType=Dem" join="right">then</w>
<pc xml:id="w4794" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4781 #w4780"/>
<link ana="ud-syn:root" target="#letter.23 #w4781"/>
<link ana="ud-syn:det" target="#w4784 #w4782"/>
<link ana="ud-syn:amod" target="#w4784 #w4783"/>
<link ana="ud-syn:obj" target="#w4781 #w4784"/>
<link ana="ud-syn:punct" target="#w4791 #w4785"/>
<link ana="ud-syn:cc" target="#w4791 #w4786"/>
<link ana="ud-syn:det" target="#w4788 #w4787"/>
<link ana="ud-syn:nsubj" target="#w4791 #w4788"/>
<link ana="ud-syn:aux" target="#w4791 #w4789"/>
<link ana="ud-syn:cop" target="#w4791 #w4790"/>
<link ana="ud-syn:conj" target="#w4781 #w4791"/>
<link ana="ud-syn:case" target="#w4793 #w4792"/>
<link ana="ud-syn:obl" target="#w4791 #w4793"/>
<link ana="ud-syn:punct" target="#w4781 #w4794"/>
</linkGrp>
</s>
<s xml:id="letter.24">
<w xml:id="w4795" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w4796" lemma="early" pos="ADJ" msd="Degree=Pos">early</w>
<w xml:id="w4797" lemma="train" pos="NOUN" msd="Number=Sing">train</w>
<w xml:id="w4798" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">leaves</w>
<w xml:id="w4799" lemma="at" pos="ADP">at</w>
<w xml:id="w4800" lemma="seven" pos="NUM" msd="NumForm=Word|NumType=Card" join="right">seven</w>
<pc xml:id="w4801" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4802" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4803" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4804" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w4805" lemma="meet" pos="VERB" msd="VerbForm=Inf">meet</w>
<w xml:id="w4806" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
<w xml:id="w4807" lemma="at" pos="ADP">at</w>
<w xml:id="w4808" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4809" lemma="station" pos="NOUN" msd="Number=Sing" join="right">station</w>
<pc xml:id="w4810" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w4797 #w4795"/>
<link ana="ud-syn:amod" target="#w4797 #w4796"/>
<link ana="ud-syn:nsubj" target="#w4798 #w4797"/>
<link ana="ud-syn:root" target="#letter.24 #w4798"/>
<link ana="ud-syn:case" target="#w4800 #w4799"/>
<link ana="ud-syn:obl" target="#w4798 #w4800"/>
<link ana="ud-syn:punct" target="#w4805 #w4801"/>
<link ana="ud-syn:cc" target="#w4805 #w4802"/>
<link ana="ud-syn:nsubj" target="#w4805 #w4803"/>
<link ana="ud-syn:aux" target="#w4805 #w4804"/>
<link ana="ud-syn:conj" target="#w4798 #w4805"/>
<link ana="ud-syn:obj" target="#w4805 #w4806"/>
<link ana="ud-syn:case" target="#w4809 #w4807"/>
<link ana="ud-syn:det" target="#w4809 #w4808"/>
<link ana="ud-syn:obl" target="#w4805 #w4809"/>
<link ana="ud-syn:punct" target="#w4798 #w4810"/>
</linkGrp>
</s>
<s xml:id="letter.25">
<w xml:id="w4811" lemma="bring" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Bring</w>
<w xml:id="w4812" lemma="boot" pos="NOUN" msd="Number=Plur" join="right">boots</w>
<pc xml:id="w4813" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4814" lemma="because" pos="SCONJ">because</w>
<w xml:id="w4815" lemma="that" pos="DET" msd="Number=Sing|PronType=Dem">that</w>
<w xml:id="w4816" lemma="lane" pos="NOUN" msd="Number=Sing">lane</w>
<w xml:id="w4817" lemma="already" pos="ADV">already</w>
<w xml:id="w4818" lemma="look" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">looks</w>
<w xml:id="w4819" lemma="like" pos="ADP">like</w>
<w xml:id="w4820" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4821" lemma="river" pos="NOUN" msd="Number=Sing" join="right">river</w>
<pc xml:id="w4822" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#letter.25 #w4811"/>
<link ana="ud-syn:obj" target="#w4811 #w4812"/>
<link ana="ud-syn:punct" target="#w4818 #w4813"/>
<link ana="ud-syn:mark" target="#w4818 #w4814"/>
<link ana="ud-syn:det" target="#w4816 #w4815"/>
<link ana="ud-syn:nsubj" target="#w4818 #w4816"/>
<link ana="ud-syn:advmod" target="#w4818 #w4817"/>
<link ana="ud-syn:advcl" target="#w4811 #w4818"/>
<link ana="ud-syn:case" target="#w4821 #w4819"/>
<link ana="ud-syn:det" target="#w4821 #w4820"/>
<link ana="ud-syn:obl" target="#w4818 #w4821"/>
<link ana="ud-syn:punct" target="#w4811 #w4822"/>
</linkGrp>
</s>
<s xml:id="letter.26">
<w xml:id="w4823" lemma="if" pos="SCONJ">If</w>
<w xml:id="w4824" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w4825" lemma="can" pos="AUX" msd="VerbForm=Fin" join="right">ca</w>
<w xml:id="w4826" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
<w xml:id="w4827" lemma="come" pos="VERB" msd="VerbForm=Inf" join="right">come</w>
<pc xml:id="w4828" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4829" lemma="send" pos="VERB" msd="Mood=Imp|VerbForm=Fin">send</w>
<w xml:id="w4830" lemma="I" pos="PRON" msd="Case=Acc|Number=Sing|Person=1|PronType=Prs">me</w>
<w xml:id="w4831" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4832" lemma="photograph" pos="NOUN" msd="Number=Sing">photograph</w>
<w xml:id="w4833" lemma="of" pos="ADP">of</w>
<w xml:id="w4834" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w4835" lemma="new" pos="ADJ" msd="Degree=Pos">new</w>
<w xml:id="w4836" lemma="flat" pos="NOUN" msd="Number=Sing" join="right">flat</w>
<pc xml:id="w4837" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:mark" target="#w4827 #w4823"/>
<link ana="ud-syn:nsubj" target="#w4827 #w4824"/>
<link ana="ud-syn:aux" target="#w4827 #w4825"/>
<link ana="ud-syn:advmod" target="#w4827 #w4826"/>
<link ana="ud-syn:advcl" target="#w4829 #w4827"/>
<link ana="ud-syn:punct" target="#w4827 #w4828"/>
<link ana="ud-syn:root" target="#letter.26 #w4829"/>
<link ana="ud-syn:iobj" target="#w4829 #w4830"/>
<link ana="ud-syn:det" target="#w4832 #w4831"/>
<link ana="ud-syn:obj" target="#w4829 #w4832"/>
<link ana="ud-syn:case" target="#w4836 #w4833"/>
<link ana="ud-syn:nmod_poss" target="#w4836 #w4834"/>
<link ana="ud-syn:amod" target="#w4836 #w4835"/>
<link ana="ud-syn:nmod" target="#w4832 #w4836"/>
<link ana="ud-syn:punct" target="#w4829 #w4837"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter.27">
<w xml:id="w4838" lemma="with" pos="ADP">With</w>
<w xml:id="w4839" lemma="love" pos="NOUN" msd="Number=Sing">love</w>
<w xml:id="w4840" lemma="from" pos="ADP">from</w>
<w xml:id="w4841" lemma="all" pos="DET" msd="PronType=Tot">all</w>
<w xml:id="w4842" lemma="of" pos="ADP">of</w>
<w xml:id="w4843" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs" join="right">us</w>
<pc xml:id="w4844" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:case" target="#w4839 #w4838"/>
<link ana="ud-syn:root" target="#letter.27 #w4839"/>
<link ana="ud-syn:case" target="#w4841 #w4840"/>
<link ana="ud-syn:nmod" target="#w4839 #w4841"/>
<link ana="ud-syn:case" target="#w4843 #w4842"/>
<link ana="ud-syn:nmod" target="#w4841 #w4843"/>
<link ana="ud-syn:punct" target="#w4839 #w4844"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="letter2">
<teiHeader>
<fileDesc><titleStmt><title>A letter from a first job</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">letter</term><term type="year">1998</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="letter2.1">
<w xml:id="w4845" lemma="dear" pos="ADJ" msd="Degree=Pos">Dear</w>
<w xml:id="w4846" lemma="Martin" pos="PROPN" msd="Number=Sing" join="right">Martin</w>
<pc xml:id="w4847" lemma="," pos="PUNCT">,</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:amod" target="#w4846 #w4845"/>
<link ana="ud-syn:root" target="#letter2.1 #w4846"/>
<link ana="ud-syn:punct" target="#w4846 #w4847"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter2.2">
<w xml:id="w4848" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4849" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w4850" lemma="be" pos="AUX" msd="Tense=Past|VerbForm=Part">been</w>
<w xml:id="w4851" lemma="in" pos="ADP">in</w>
<w xml:id="w4852" lemma="Norbury" pos="PROPN" msd="Number=Sing">Norbury</w>
<w xml:id="w4853" lemma="for" pos="ADP">for</w>
<w xml:id="w4854" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4855" lemma="month" pos="NOUN" msd="Number=Sing">month</w>
<w xml:id="w4856" lemma="now" pos="ADV" msd="PronType=Dem" join="right">now</w>
<pc xml:id="w4857" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4858" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4859" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4860" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w4861" lemma="finally" pos="ADV">finally</w>
<w xml:id="w4862" lemma="buy" pos="VERB" msd="Tense=Past|VerbForm=Part">bought</w>
<w xml:id="w4863" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4864" lemma="stamp" pos="NOUN" msd="Number=Sing" join="right">stamp</w>
<pc xml:id="w4865" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4852 #w4848"/>
<link ana="ud-syn:aux" target="#w4852 #w4849"/>
<link ana="ud-syn:cop" target="#w4852 #w4850"/>
<link ana="ud-syn:case" target="#w4852 #w4851"/>
<link ana="ud-syn:root" target="#letter2.2 #w4852"/>
<link ana="ud-syn:case" target="#w4855 #w4853"/>
<link ana="ud-syn:det" target="#w4855 #w4854"/>
<link ana="ud-syn:obl" target="#w4852 #w4855"/>
<link ana="ud-syn:advmod" target="#w4852 #w4856"/>
<link ana="ud-syn:punct" target="#w4862 #w4857"/>
<link ana="ud-syn:cc" target="#w4862 #w4858"/>
<link ana="ud-syn:nsubj" target="#w4862 #w4859"/>
<link ana="ud-syn:aux" target="#w4862 #w4860"/>
<link ana="ud-syn:advmod" target="#w4862 #w4861"/>
<link ana="ud-syn:conj" target="#w4852 #w4862"/>
<link ana="ud-syn:det" target="#w4864 #w4863"/>
<link ana="ud-syn:obj" target="#w4862 #w4864"/>
<link ana="ud-syn:punct" target="#w4852 #w4865"/>
</linkGrp>
</s>
<s xml:id="letter2.3">
<w xml:id="w4866" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">My</w>
<w xml:id="w4867" lemma="room" pos="NOUN" msd="Number=Sing">room</w>
<w xml:id="w4868" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w4869" lemma="above" pos="ADP">above</w>
<w xml:id="w4870" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4871" lemma="shop" pos="NOUN" msd="Number=Sing">shop</w>
<w xml:id="w4872" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w4873" lemma="sell" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">sells</w>
<w xml:id="w4874" lemma="clock" pos="NOUN" msd="Number=Plur" join="right">clocks</w>
<pc xml:id="w4875" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w4867 #w4866"/>
<link ana="ud-syn:nsubj" target="#w4871 #w4867"/>
<link ana="ud-syn:cop" target="#w4871 #w4868"/>
<link ana="ud-syn:case" target="#w4871 #w4869"/>
<link ana="ud-syn:det" target="#w4871 #w4870"/>
<link ana="ud-syn:root" target="#letter2.3 #w4871"/>
<link ana="ud-syn:nsubj" target="#w4873 #w4872"/>
<link ana="ud-syn:acl_relcl" target="#w4871 #w4873"/>
<link ana="ud-syn:obj" target="#w4873 #w4874"/>
<link ana="ud-syn:punct" target="#w4871 #w4875"/>
</linkGrp>
</s>
<s xml:id="letter2.4">
<w xml:id="w4876" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w4877" lemma="owner" pos="NOUN" msd="Number=Sing">owner</w>
<w xml:id="w4878" lemma="wind" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">winds</w>
<w xml:id="w4879" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w4880" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w4881" lemma="morning" pos="NOUN" msd="Number=Sing" join="right">morning</w>
<pc xml:id="w4882" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4883" lemma="but" pos="CCONJ">but</w>
<w xml:id="w4884" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w4885" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w4886" lemma="agree" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin" join="right">agree</w>
<pc xml:id="w4887" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4888" lemma="so" pos="ADV">so</w>
<w xml:id="w4889" lemma="noon" pos="NOUN" msd="Number=Sing">noon</w>
<w xml:id="w4890" lemma="last" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">lasts</w>
<w xml:id="w4891" lemma="for" pos="ADP">for</w>
<w xml:id="w4892" lemma="ten" pos="NUM" msd="NumForm=Word|NumType=Card">ten</w>
<w xml:id="w4893" lemma="minute" pos="NOUN" msd="Number=Plur" join="right">minutes</w>
<pc xml:id="w4894" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w4877 #w4876"/>
<link ana="ud-syn:nsubj" target="#w4878 #w4877"/>
<link ana="ud-syn:root" target="#letter2.4 #w4878"/>
<link ana="ud-syn:obj" target="#w4878 #w4879"/>
<link ana="ud-syn:det" target="#w4881 #w4880"/>
<link ana="ud-syn:obl_unmarked" target="#w4878 #w4881"/>
<link ana="ud-syn:punct" target="#w4886 #w4882"/>
<link ana="ud-syn:cc" target="#w4886 #w4883"/>
<link ana="ud-syn:det" target="#w4885 #w4884"/>
<link ana="ud-syn:nsubj" target="#w4886 #w4885"/>
<link ana="ud-syn:conj" target="#w4878 #w4886"/>
<link ana="ud-syn:punct" target="#w4890 #w4887"/>
<link ana="ud-syn:advmod" target="#w4890 #w4888"/>
<link ana="ud-syn:nsubj" target="#w4890 #w4889"/>
<link ana="ud-syn:conj" target="#w4878 #w4890"/>
<link ana="ud-syn:case" target="#w4893 #w4891"/>
<link ana="ud-syn:nummod" target="#w4893 #w4892"/>
<link ana="ud-syn:obl" target="#w4890 #w4893"/>
<link ana="ud-syn:punct" target="#w4878 #w4894"/>
</linkGrp>
</s>
<s xml:id="letter2.5">
<w xml:id="w4895" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4896" lemma="sleep" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">sleep</w>
<w xml:id="w4897" lemma="well" pos="ADV" msd="Degree=Pos">well</w>
<w xml:id="w4898" lemma="in" pos="ADP">in</w>
<w xml:id="w4899" lemma="spite" pos="NOUN" msd="Number=Sing">spite</w>
<w xml:id="w4900" lemma="of" pos="ADP">of</w>
<w xml:id="w4901" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs" join="right">them</w>
<pc xml:id="w4902" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4896 #w4895"/>
<link ana="ud-syn:root" target="#letter2.5 #w4896"/>
<link ana="ud-syn:advmod" target="#w4896 #w4897"/>
<link ana="ud-syn:case" target="#w4899 #w4898"/>
<link ana="ud-syn:obl" target="#w4896 #w4899"/>
<link ana="ud-syn:case" target="#w4901 #w4900"/>
<link ana="ud-syn:nmod" target="#w4899 #w4901"/>
<link ana="ud-syn:punct" target="#w4896 #w4902"/>
</linkGrp>
</s>
<s xml:id="letter2.6">
<w xml:id="w4903" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w4904" lemma="rent" pos="NOUN" msd="Number=Sing">rent</w>
<w xml:id="w4905" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w4906" lemma="low" pos="ADJ" msd="Degree=Pos" join="right">low</w>
<pc xml:id="w4907" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4908" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4909" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4910" lemma="can" pos="AUX" msd="VerbForm=Fin">can</w>
<w xml:id="w4911" lemma="see" pos="VERB" msd="VerbForm=Inf">see</w>
<w xml:id="w4912" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4913" lemma="river" pos="NOUN" msd="Number=Sing">river</w>
<w xml:id="w4914" lemma="if" pos="SCONJ">if</w>
<w xml:id="w4915" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4916" lemma="stand" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">stand</w>
<w xml:id="w4917" lemma="on" pos="ADP">on</w>
<w xml:id="w4918" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4919" lemma="bed" pos="NOUN" msd="Number=Sing" join="right">bed</w>
<pc xml:id="w4920" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w4904 #w4903"/>
<link ana="ud-syn:nsubj" target="#w4906 #w4904"/>
<link ana="ud-syn:cop" target="#w4906 #w4905"/>
<link ana="ud-syn:root" target="#letter2.6 #w4906"/>
<link ana="ud-syn:punct" target="#w4911 #w4907"/>
<link ana="ud-syn:cc" target="#w4911 #w4908"/>
<link ana="ud-syn:nsubj" target="#w4911 #w4909"/>
<link ana="ud-syn:aux" target="#w4911 #w4910"/>
<link ana="ud-syn:conj" target="#w4906 #w4911"/>
<link ana="ud-syn:det" target="#w4913 #w4912"/>
<link ana="ud-syn:obj" target="#w4911 #w4913"/>
<link ana="ud-syn:mark" target="#w4916 #w4914"/>
<link ana="ud-syn:nsubj" target="#w4916 #w4915"/>
<link ana="ud-syn:advcl" target="#w4911 #w4916"/>
<link ana="ud-syn:case" target="#w4919 #w4917"/>
<link ana="ud-syn:det" target="#w4919 #w4918"/>
<link ana="ud-syn:obl" target="#w4916 #w4919"/>
<link ana="ud-syn:punct" target="#w4906 #w4920"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter2.7">
<w xml:id="w4921" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w4922" lemma="work" pos="NOUN" msd="Number=Sing">work</w>
<w xml:id="w4923" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w4924" lemma="hard" pos="ADJ" msd="Degree=Cmp">harder</w>
<w xml:id="w4925" lemma="than" pos="SCONJ">than</w>
<w xml:id="w4926" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4927" lemma="expect" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin" join="right">expected</w>
<pc xml:id="w4928" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w4922 #w4921"/>
<link ana="ud-syn:nsubj" target="#w4924 #w4922"/>
<link ana="ud-syn:cop" target="#w4924 #w4923"/>
<link ana="ud-syn:root" target="#letter2.7 #w4924"/>
<link ana="ud-syn:mark" target="#w4927 #w4925"/>
<link ana="ud-syn:nsubj" target="#w4927 #w4926"/>
<link ana="ud-syn:advcl" target="#w4924 #w4927"/>
<link ana="ud-syn:punct" target="#w4924 #w4928"/>
</linkGrp>
</s>
<s xml:id="letter2.8">
<w xml:id="w4929" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4930" lemma="spend" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">spent</w>
<w xml:id="w4931" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w4932" lemma="first" pos="ADJ" msd="Degree=Pos|NumForm=Word|NumType=Ord">first</w>
<w xml:id="w4933" lemma="week" pos="NOUN" msd="Number=Sing">week</w>
<w xml:id="w4934" lemma="carry" pos="VERB" msd="Tense=Pres|VerbForm=Part">carrying</w>
<w xml:id="w4935" lemma="box" pos="NOUN" msd="Number=Plur">boxes</w>
<w xml:id="w4936" lemma="of" pos="ADP">of</w>
<w xml:id="w4937" lemma="type" pos="NOUN" msd="Number=Sing">type</w>
<w xml:id="w4938" lemma="up" pos="ADP">up</w>
<w xml:id="w4939" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4940" lemma="back" pos="NOUN" msd="Number=Sing">back</w>
<w xml:id="w4941" lemma="stair" pos="NOUN" msd="Number=Plur" join="right">stairs</w>
<pc xml:id="w4942" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4930 #w4929"/>
<link ana="ud-syn:root" target="#letter2.8 #w4930"/>
<link ana="ud-syn:nmod_poss" target="#w4933 #w4931"/>
<link ana="ud-syn:amod" target="#w4933 #w4932"/>
<link ana="ud-syn:obj" target="#w4930 #w4933"/>
<link ana="ud-syn:advcl" target="#w4930 #w4934"/>
<link ana="ud-syn:obj" target="#w4934 #w4935"/>
<link ana="ud-syn:case" target="#w4937 #w4936"/>
<link ana="ud-syn:nmod" target="#w4935 #w4937"/>
<link ana="ud-syn:case" target="#w4941 #w4938"/>
<link ana="ud-syn:det" target="#w4941 #w4939"/>
<link ana="ud-syn:compound" target="#w4941 #w4940"/>
<link ana="ud-syn:obl" target="#w4934 #w4941"/>
<link ana="ud-syn:punct" target="#w4930 #w4942"/>
</linkGrp>
</s>
<s xml:id="letter2.9">
<w xml:id="w4943" lemma="on" pos="ADP">On</w>
<w xml:id="w4944" lemma="Monday" pos="PROPN" msd="Number=Sing">Monday</w>
<w xml:id="w4945" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w4946" lemma="let" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">let</w>
<w xml:id="w4947" lemma="I" pos="PRON" msd="Case=Acc|Number=Sing|Person=1|PronType=Prs">me</w>
<w xml:id="w4948" lemma="set" pos="VERB" msd="VerbForm=Inf">set</w>
<w xml:id="w4949" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4950" lemma="whole" pos="ADJ" msd="Degree=Pos">whole</w>
<w xml:id="w4951" lemma="page" pos="NOUN" msd="Number=Sing" join="right">page</w>
<pc xml:id="w4952" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4953" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4954" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w4955" lemma="spell" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">spelled</w>
<w xml:id="w4956" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4957" lemma="mayor" pos="NOUN" msd="Number=Sing" join="right">mayor</w>
<w xml:id="w4958" lemma="'s" pos="PART">'s</w>
<w xml:id="w4959" lemma="name" pos="NOUN" msd="Number=Sing">name</w>
<w xml:id="w4960" lemma="in" pos="ADP">in</w>
<w xml:id="w4961" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
<w xml:id="w4962" lemma="way" pos="NOUN" msd="Number=Plur" join="right">ways</w>
<pc xml:id="w4963" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:case" target="#w4944 #w4943"/>
<link ana="ud-syn:obl" target="#w4946 #w4944"/>
<link ana="ud-syn:nsubj" target="#w4946 #w4945"/>
<link ana="ud-syn:root" target="#letter2.9 #w4946"/>
<link ana="ud-syn:obj" target="#w4946 #w4947"/>
<link ana="ud-syn:xcomp" target="#w4946 #w4948"/>
<link ana="ud-syn:det" target="#w4951 #w4949"/>
<link ana="ud-syn:amod" target="#w4951 #w4950"/>
<link ana="ud-syn:obj" target="#w4948 #w4951"/>
<link ana="ud-syn:punct" target="#w4955 #w4952"/>
<link ana="ud-syn:cc" target="#w4955 #w4953"/>
<link ana="ud-syn:nsubj" target="#w4955 #w4954"/>
<link ana="ud-syn:conj" target="#w4946 #w4955"/>
<link ana="ud-syn:det" target="#w4957 #w4956"/>
<link ana="ud-syn:nmod_poss" target="#w4959 #w4957"/>
<link ana="ud-syn:case" target="#w4957 #w4958"/>
<link ana="ud-syn:obj" target="#w4955 #w4959"/>
<link ana="ud-syn:case" target="#w4962 #w4960"/>
<link ana="ud-syn:nummod" target="#w4962 #w4961"/>
<link ana="ud-syn:obl" target="#w4955 #w4962"/>
<link ana="ud-syn:punct" target="#w4946 #w4963"/>
</linkGrp>
</s>
<s xml:id="letter2.10">
<w xml:id="w4964" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w4965" lemma="foreman" pos="NOUN" msd="Number=Sing">foreman</w>
<w xml:id="w4966" lemma="read" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">read</w>
<w xml:id="w4967" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4968" lemma="without" pos="ADP">without</w>
<w xml:id="w4969" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4970" lemma="word" pos="NOUN" msd="Number=Sing">word</w>
<w xml:id="w4971" lemma="and" pos="CCONJ">and</w>
<w xml:id="w4972" lemma="pin" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">pinned</w>
<w xml:id="w4973" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4974" lemma="to" pos="ADP">to</w>
<w xml:id="w4975" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4976" lemma="wall" pos="NOUN" msd="Number=Sing" join="right">wall</w>
<pc xml:id="w4977" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w4965 #w4964"/>
<link ana="ud-syn:nsubj" target="#w4966 #w4965"/>
<link ana="ud-syn:root" target="#letter2.10 #w4966"/>
<link ana="ud-syn:obj" target="#w4966 #w4967"/>
<link ana="ud-syn:case" target="#w4970 #w4968"/>
<link ana="ud-syn:det" target="#w4970 #w4969"/>
<link ana="ud-syn:obl" target="#w4966 #w4970"/>
<link ana="ud-syn:cc" target="#w4972 #w4971"/>
<link ana="ud-syn:conj" target="#w4966 #w4972"/>
<link ana="ud-syn:obj" target="#w4972 #w4973"/>
<link ana="ud-syn:case" target="#w4976 #w4974"/>
<link ana="ud-syn:det" target="#w4976 #w4975"/>
<link ana="ud-syn:obl" target="#w4972 #w4976"/>
<link ana="ud-syn:punct" target="#w4966 #w4977"/>
</linkGrp>
</s>
<s xml:id="letter2.11">
<w xml:id="w4978" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w4979" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w4980" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w4981" lemma="kind" pos="ADJ" msd="Degree=Pos">kind</w>
<w xml:id="w4982" lemma="man" pos="NOUN" msd="Number=Sing" join="right">man</w>
<pc xml:id="w4983" lemma="," pos="PUNCT">,</pc>
<w xml:id="w4984" lemma="although" pos="SCONJ">although</w>
<w xml:id="w4985" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w4986" lemma="hide" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">hides</w>
<w xml:id="w4987" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w4988" lemma="well" pos="ADV" msd="Degree=Pos" join="right">well</w>
<pc xml:id="w4989" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4982 #w4978"/>
<link ana="ud-syn:cop" target="#w4982 #w4979"/>
<link ana="ud-syn:det" target="#w4982 #w4980"/>
<link ana="ud-syn:amod" target="#w4982 #w4981"/>
<link ana="ud-syn:root" target="#letter2.11 #w4982"/>
<link ana="ud-syn:punct" target="#w4986 #w4983"/>
<link ana="ud-syn:mark" target="#w4986 #w4984"/>
<link ana="ud-syn:nsubj" target="#w4986 #w4985"/>
<link ana="ud-syn:advcl" target="#w4982 #w4986"/>
<link ana="ud-syn:obj" target="#w4986 #w4987"/>
<link ana="ud-syn:advmod" target="#w4986 #w4988"/>
<link ana="ud-syn:punct" target="#w4982 #w4989"/>
</linkGrp>
</s>
<s xml:id="letter2.12">
<w xml:id="w4990" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
<w xml:id="w4991" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">says</w>
<w xml:id="w4992" lemma="that" pos="SCONJ">that</w>
<w xml:id="w4993" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w4994" lemma="machine" pos="NOUN" msd="Number=Plur">machines</w>
<w xml:id="w4995" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w4996" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w4997" lemma="sell" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">sold</w>
<w xml:id="w4998" lemma="soon" pos="ADV" msd="Degree=Pos">soon</w>
<w xml:id="w4999" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5000" lemma="that" pos="SCONJ">that</w>
<w xml:id="w5001" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w5002" lemma="must" pos="AUX" msd="VerbForm=Fin">must</w>
<w xml:id="w5003" lemma="learn" pos="VERB" msd="VerbForm=Inf">learn</w>
<w xml:id="w5004" lemma="to" pos="PART">to</w>
<w xml:id="w5005" lemma="use" pos="VERB" msd="VerbForm=Inf">use</w>
<w xml:id="w5006" lemma="computer" pos="NOUN" msd="Number=Plur" join="right">computers</w>
<pc xml:id="w5007" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w4991 #w4990"/>
<link ana="ud-syn:root" target="#letter2.12 #w4991"/>
<link ana="ud-syn:mark" target="#w4997 #w4992"/>
<link ana="ud-syn:det" target="#w4994 #w4993"/>
<link ana="ud-syn:nsubj_pass" target="#w4997 #w4994"/>
<link ana="ud-syn:aux" target="#w4997 #w4995"/>
<link ana="ud-syn:aux_pass" target="#w4997 #w4996"/>
<link ana="ud-syn:ccomp" target="#w4991 #w4997"/>
<link ana="ud-syn:advmod" target="#w4997 #w4998"/>
<link ana="ud-syn:cc" target="#w5003 #w4999"/>
<link ana="ud-syn:mark" target="#w5003 #w5000"/>
<link ana="ud-syn:nsubj" target="#w5003 #w5001"/>
<link ana="ud-syn:aux" target="#w5003 #w5002"/>
<link ana="ud-syn:conj" target="#w4997 #w5003"/>
<link ana="ud-syn:mark" target="#w5005 #w5004"/>
<link ana="ud-syn:xcomp" target="#w5003 #w5005"/>
<link ana="ud-syn:obj" target="#w5005 #w5006"/>
<link ana="ud-syn:punct" target="#w4991 #w5007"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter2.13">
<w xml:id="w5008" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5009" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5010" lemma="make" pos="VERB" msd="Tense=Past|VerbForm=Part">made</w>
<w xml:id="w5011" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">one</w>
<w xml:id="w5012" lemma="friend" pos="NOUN" msd="Number=Sing" join="right">friend</w>
<pc xml:id="w5013" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5014" lemma="whose" pos="PRON" msd="Poss=Yes|PronType=Rel">whose</w>
<w xml:id="w5015" lemma="name" pos="NOUN" msd="Number=Sing">name</w>
<w xml:id="w5016" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w5017" lemma="Priya" pos="PROPN" msd="Number=Sing" join="right">Priya</w>
<pc xml:id="w5018" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5010 #w5008"/>
<link ana="ud-syn:aux" target="#w5010 #w5009"/>
<link ana="ud-syn:root" target="#letter2.13 #w5010"/>
<link ana="ud-syn:nummod" target="#w5012 #w5011"/>
<link ana="ud-syn:obj" target="#w5010 #w5012"/>
<link ana="ud-syn:punct" target="#w5017 #w5013"/>
<link ana="ud-syn:nmod_poss" target="#w5015 #w5014"/>
<link ana="ud-syn:nsubj" target="#w5017 #w5015"/>
<link ana="ud-syn:cop" target="#w5017 #w5016"/>
<link ana="ud-syn:acl_relcl" target="#w5012 #w5017"/>
<link ana="ud-syn:punct" target="#w5010 #w5018"/>
</linkGrp>
</s>
<s xml:id="letter2.14">
<w xml:id="w5019" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w5020" lemma="draw" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">draws</w>
<w xml:id="w5021" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5022" lemma="map" pos="NOUN" msd="Number=Plur">maps</w>
<w xml:id="w5023" lemma="for" pos="ADP">for</w>
<w xml:id="w5024" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5025" lemma="paper" pos="NOUN" msd="Number=Sing">paper</w>
<w xml:id="w5026" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5027" lemma="know" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">knows</w>
<w xml:id="w5028" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w5029" lemma="lane" pos="NOUN" msd="Number=Sing">lane</w>
<w xml:id="w5030" lemma="in" pos="ADP">in</w>
<w xml:id="w5031" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5032" lemma="county" pos="NOUN" msd="Number=Sing" join="right">county</w>
<pc xml:id="w5033" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5020 #w5019"/>
<link ana="ud-syn:root" target="#letter2.14 #w5020"/>
<link ana="ud-syn:det" target="#w5022 #w5021"/>
<link ana="ud-syn:obj" target="#w5020 #w5022"/>
<link ana="ud-syn:case" target="#w5025 #w5023"/>
<link ana="ud-syn:det" target="#w5025 #w5024"/>
<link ana="ud-syn:obl" target="#w5020 #w5025"/>
<link ana="ud-syn:cc" target="#w5027 #w5026"/>
<link ana="ud-syn:conj" target="#w5020 #w5027"/>
<link ana="ud-syn:det" target="#w5029 #w5028"/>
<link ana="ud-syn:obj" target="#w5027 #w5029"/>
<link ana="ud-syn:case" target="#w5032 #w5030"/>
<link ana="ud-syn:det" target="#w5032 #w5031"/>
<link ana="ud-syn:nmod" target="#w5029 #w5032"/>
<link ana="ud-syn:punct" target="#w5020 #w5033"/>
</linkGrp>
</s>
<s xml:id="letter2.15">
<w xml:id="w5034" lemma="last" pos="ADJ" msd="Degree=Pos">Last</w>
<w xml:id="w5035" lemma="Sunday" pos="PROPN" msd="Number=Sing">Sunday</w>
<w xml:id="w5036" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w5037" lemma="ride" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">rode</w>
<w xml:id="w5038" lemma="to" pos="ADP">to</w>
<w xml:id="w5039" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5040" lemma="coast" pos="NOUN" msd="Number=Sing">coast</w>
<w xml:id="w5041" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5042" lemma="eat" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">ate</w>
<w xml:id="w5043" lemma="chip" pos="NOUN" msd="Number=Plur">chips</w>
<w xml:id="w5044" lemma="in" pos="ADP">in</w>
<w xml:id="w5045" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5046" lemma="rain" pos="NOUN" msd="Number=Sing" join="right">rain</w>
<pc xml:id="w5047" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:amod" target="#w5035 #w5034"/>
<link ana="ud-syn:obl_unmarked" target="#w5037 #w5035"/>
<link ana="ud-syn:nsubj" target="#w5037 #w5036"/>
<link ana="ud-syn:root" target="#letter2.15 #w5037"/>
<link ana="ud-syn:case" target="#w5040 #w5038"/>
<link ana="ud-syn:det" target="#w5040 #w5039"/>
<link ana="ud-syn:obl" target="#w5037 #w5040"/>
<link ana="ud-syn:cc" target="#w5042 #w5041"/>
<link ana="ud-syn:conj" target="#w5037 #w5042"/>
<link ana="ud-syn:obj" target="#w5042 #w5043"/>
<link ana="ud-syn:case" target="#w5046 #w5044"/>
<link ana="ud-syn:det" target="#w5046 #w5045"/>
<link ana="ud-syn:obl" target="#w5042 #w5046"/>
<link ana="ud-syn:punct" target="#w5037 #w5047"/>
</linkGrp>
</s>
<s xml:id="letter2.16">
<w xml:id="w5048" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">My</w>
<w xml:id="w5049" lemma="chain" pos="NOUN" msd="Number=Sing">chain</w>
<w xml:id="w5050" lemma="break" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">broke</w>
<w xml:id="w5051" lemma="on" pos="ADP">on</w>
<w xml:id="w5052" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5053" lemma="way" pos="NOUN" msd="Number=Sing">way</w>
<w xml:id="w5054" lemma="back" pos="ADV" join="right">back</w>
<pc xml:id="w5055" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5056" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5057" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w5058" lemma="mend" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">mended</w>
<w xml:id="w5059" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w5060" lemma="with" pos="ADP">with</w>
<w xml:id="w5061" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5062" lemma="piece" pos="NOUN" msd="Number=Sing">piece</w>
<w xml:id="w5063" lemma="of" pos="ADP">of</w>
<w xml:id="w5064" lemma="wire" pos="NOUN" msd="Number=Sing" join="right">wire</w>
<pc xml:id="w5065" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w5049 #w5048"/>
<link ana="ud-syn:nsubj" target="#w5050 #w5049"/>
<link ana="ud-syn:root" target="#letter2.16 #w5050"/>
<link ana="ud-syn:case" target="#w5053 #w5051"/>
<link ana="ud-syn:det" target="#w5053 #w5052"/>
<link ana="ud-syn:obl" target="#w5050 #w5053"/>
<link ana="ud-syn:advmod" target="#w5053 #w5054"/>
<link ana="ud-syn:punct" target="#w5058 #w5055"/>
<link ana="ud-syn:cc" target="#w5058 #w5056"/>
<link ana="ud-syn:nsubj" target="#w5058 #w5057"/>
<link ana="ud-syn:conj" target="#w5050 #w5058"/>
<link ana="ud-syn:obj" target="#w5058 #w5059"/>
<link ana="ud-syn:case" target="#w5062 #w5060"/>
<link ana="ud-syn:det" target="#w5062 #w5061"/>
<link ana="ud-syn:obl" target="#w5058 #w5062"/>
<link ana="ud-syn:case" target="#w5064 #w5063"/>
<link ana="ud-syn:nmod" target="#w5062 #w5064"/>
<link ana="ud-syn:punct" target="#w5050 #w5065"/>
</linkGrp>
</s>
<s xml:id="letter2.17">
<w xml:id="w5066" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5067" lemma="think" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">think</w>
<w xml:id="w5068" lemma="that" pos="SCONJ">that</w>
<w xml:id="w5069" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w5070" lemma="would" pos="AUX" msd="VerbForm=Fin">would</w>
<w xml:id="w5071" lemma="like" pos="VERB" msd="VerbForm=Inf">like</w>
<w xml:id="w5072" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs" join="right">her</w>
<pc xml:id="w5073" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5067 #w5066"/>
<link ana="ud-syn:root" target="#letter2.17 #w5067"/>
<link ana="ud-syn:mark" target="#w5071 #w5068"/>
<link ana="ud-syn:nsubj" target="#w5071 #w5069"/>
<link ana="ud-syn:aux" target="#w5071 #w5070"/>
<link ana="ud-syn:ccomp" target="#w5067 #w5071"/>
<link ana="ud-syn:obj" target="#w5071 #w5072"/>
<link ana="ud-syn:punct" target="#w5067 #w5073"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter2.18">
<w xml:id="w5074" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">Is</w>
<w xml:id="w5075" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w5076" lemma="knee" pos="NOUN" msd="Number=Sing">knee</w>
<w xml:id="w5077" lemma="good" pos="ADJ" msd="Degree=Cmp" join="right">better</w>
<pc xml:id="w5078" lemma="?" pos="PUNCT">?</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:cop" target="#w5077 #w5074"/>
<link ana="ud-syn:nmod_poss" target="#w5076 #w5075"/>
<link ana="ud-syn:nsubj" target="#w5077 #w5076"/>
<link ana="ud-syn:root" target="#letter2.18 #w5077"/>
<link ana="ud-syn:punct" target="#w5077 #w5078"/>
</linkGrp>
</s>
<s xml:id="letter2.19">
<w xml:id="w5079" lemma="Mother" pos="PROPN" msd="Number=Sing">Mother</w>
<w xml:id="w5080" lemma="tell" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">tells</w>
<w xml:id="w5081" lemma="I" pos="PRON" msd="Case=Acc|Number=Sing|Person=1|PronType=Prs">me</w>
<w xml:id="w5082" lemma="that" pos="SCONJ">that</w>
<w xml:id="w5083" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w5084" lemma="fall" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin">fell</w>
<w xml:id="w5085" lemma="off" pos="ADP">off</w>
<w xml:id="w5086" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5087" lemma="barn" pos="NOUN" msd="Number=Sing">barn</w>
<w xml:id="w5088" lemma="roof" pos="NOUN" msd="Number=Sing">roof</w>
<w xml:id="w5089" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5090" lemma="refuse" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin">refused</w>
<w xml:id="w5091" lemma="to" pos="PART">to</w>
<w xml:id="w5092" lemma="see" pos="VERB" msd="VerbForm=Inf">see</w>
<w xml:id="w5093" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5094" lemma="doctor" pos="NOUN" msd="Number=Sing" join="right">doctor</w>
<pc xml:id="w5095" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5080 #w5079"/>
<link ana="ud-syn:root" target="#letter2.19 #w5080"/>
<link ana="ud-syn:iobj" target="#w5080 #w5081"/>
<link ana="ud-syn:mark" target="#w5084 #w5082"/>
<link ana="ud-syn:nsubj" target="#w5084 #w5083"/>
<link ana="ud-syn:ccomp" target="#w5080 #w5084"/>
<link ana="ud-syn:case" target="#w5088 #w5085"/>
<link ana="ud-syn:det" target="#w5088 #w5086"/>
<link ana="ud-syn:compound" target="#w5088 #w5087"/>
<link ana="ud-syn:obl" target="#w5084 #w5088"/>
<link ana="ud-syn:cc" target="#w5090 #w5089"/>
<link ana="ud-syn:conj" target="#w5084 #w5090"/>
<link ana="ud-syn:mark" target="#w5092 #w5091"/>
<link ana="ud-syn:xcomp" target="#w5090 #w5092"/>
<link ana="ud-syn:det" target="#w5094 #w5093"/>
<link ana="ud-syn:obj" target="#w5092 #w5094"/>
<link ana="ud-syn:punct" target="#w5080 #w5095"/>
</linkGrp>
</s>
<s xml:id="letter2.20">
<w xml:id="w5096" lemma="please" pos="INTJ">Please</w>
<w xml:id="w5097" lemma="listen" pos="VERB" msd="Mood=Imp|VerbForm=Fin">listen</w>
<w xml:id="w5098" lemma="to" pos="ADP">to</w>
<w xml:id="w5099" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
<w xml:id="w5100" lemma="for" pos="ADP">for</w>
<w xml:id="w5101" lemma="once" pos="ADV" msd="NumForm=Word|NumType=Mult" join="right">once</w>
<pc xml:id="w5102" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:discourse" target="#w5097 #w5096"/>
<link ana="ud-syn:root" target="#letter2.20 #w5097"/>
<link ana="ud-syn:case" target="#w5099 #w5098"/>
<link ana="ud-syn:obl" target="#w5097 #w5099"/>
<link ana="ud-syn:case" target="#w5101 #w5100"/>
<link ana="ud-syn:obl" target="#w5097 #w5101"/>
<link ana="ud-syn:punct" target="#w5097 #w5102"/>
</linkGrp>
</s>
<s xml:id="letter2.21">
<w xml:id="w5103" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5104" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w5105" lemma="sorry" pos="ADJ" msd="Degree=Pos">sorry</w>
<w xml:id="w5106" lemma="to" pos="PART">to</w>
<w xml:id="w5107" lemma="hear" pos="VERB" msd="VerbForm=Inf">hear</w>
<w xml:id="w5108" lemma="about" pos="ADP">about</w>
<w xml:id="w5109" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5110" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
<w xml:id="w5111" lemma="dog" pos="NOUN" msd="Number=Sing" join="right">dog</w>
<pc xml:id="w5112" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5105 #w5103"/>
<link ana="ud-syn:cop" target="#w5105 #w5104"/>
<link ana="ud-syn:root" target="#letter2.21 #w5105"/>
<link ana="ud-syn:mark" target="#w5107 #w5106"/>
<link ana="ud-syn:xcomp" target="#w5105 #w5107"/>
<link ana="ud-syn:case" target="#w5111 #w5108"/>
<link ana="ud-syn:det" target="#w5111 #w5109"/>
<link ana="ud-syn:amod" target="#w5111 #w5110"/>
<link ana="ud-syn:obl" target="#w5107 #w5111"/>
<link ana="ud-syn:punct" target="#w5105 #w5112"/>
</linkGrp>
</s>
<s xml:id="letter2.22">
<w xml:id="w5113" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5114" lemma="still" pos="ADV">still</w>
<w xml:id="w5115" lemma="look" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">look</w>
<w xml:id="w5116" lemma="for" pos="ADP">for</w>
<w xml:id="w5117" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
<w xml:id="w5118" lemma="when" pos="ADV" msd="PronType=Int">when</w>
<w xml:id="w5119" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5120" lemma="open" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">open</w>
<w xml:id="w5121" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5122" lemma="gate" pos="NOUN" msd="Number=Sing" join="right">gate</w>
<pc xml:id="w5123" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5115 #w5113"/>
<link ana="ud-syn:advmod" target="#w5115 #w5114"/>
<link ana="ud-syn:root" target="#letter2.22 #w5115"/>
<link ana="ud-syn:case" target="#w5117 #w5116"/>
<link ana="ud-syn:obl" target="#w5115 #w5117"/>
<link ana="ud-syn:advmod" target="#w5120 #w5118"/>
<link ana="ud-syn:nsubj" target="#w5120 #w5119"/>
<link ana="ud-syn:advcl" target="#w5115 #w5120"/>
<link ana="ud-syn:det" target="#w5122 #w5121"/>
<link ana="ud-syn:obj" target="#w5120 #w5122"/>
<link ana="ud-syn:punct" target="#w5115 #w5123"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter2.23">
<w xml:id="w5124" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5125" lemma="get" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">get</w>
<w xml:id="w5126" lemma="four" pos="NUM" msd="NumForm=Word|NumType=Card">four</w>
<w xml:id="w5127" lemma="day" pos="NOUN" msd="Number=Plur">days</w>
<w xml:id="w5128" lemma="at" pos="ADP">at</w>
<w xml:id="w5129" lemma="Christmas" pos="PROPN" msd="Number=Sing">Christmas</w>
<w xml:id="w5130" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5131" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w5132" lemma="come" pos="VERB" msd="VerbForm=Inf">come</w>
<w xml:id="w5133" lemma="on" pos="ADP">on</w>
<w xml:id="w5134" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5135" lemma="late" pos="ADJ" msd="Degree=Pos">late</w>
<w xml:id="w5136" lemma="bus" pos="NOUN" msd="Number=Sing" join="right">bus</w>
<pc xml:id="w5137" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5125 #w5124"/>
<link ana="ud-syn:root" target="#letter2.23 #w5125"/>
<link ana="ud-syn:nummod" target="#w5127 #w5126"/>
<link ana="ud-syn:obj" target="#w5125 #w5127"/>
<link ana="ud-syn:case" target="#w5129 #w5128"/>
<link ana="ud-syn:obl" target="#w5125 #w5129"/>
<link ana="ud-syn:cc" target="#w5132 #w5130"/>
<link ana="ud-syn:aux" target="#w5132 #w5131"/>
<link ana="ud-syn:conj" target="#w5125 #w5132"/>
<link ana="ud-syn:case" target="#w5136 #w5133"/>
<link ana="ud-syn:det" target="#w5136 #w5134"/>
<link ana="ud-syn:amod" target="#w5136 #w5135"/>
<link ana="ud-syn:obl" target="#w5132 #w5136"/>
<link ana="ud-syn:punct" target="#w5125 #w5137"/>
</linkGrp>
</s>
<s xml:id="letter2.24">
<w xml:id="w5138" lemma="could" pos="AUX" msd="VerbForm=Fin">Could</w>
<w xml:id="w5139" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w5140" lemma="send" pos="VERB" msd="VerbForm=Inf">send</w>
<w xml:id="w5141" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w5142" lemma="thick" pos="ADJ" msd="Degree=Pos">thick</w>
<w xml:id="w5143" lemma="coat" pos="NOUN" msd="Number=Sing">coat</w>
<w xml:id="w5144" lemma="before" pos="ADP">before</w>
<w xml:id="w5145" lemma="then" pos="ADV" msd="PronType=Dem" join="right">then</w>
<pc xml:id="w5146" lemma="?" pos="PUNCT">?</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:aux" target="#w5140 #w5138"/>
<link ana="ud-syn:nsubj" target="#w5140 #w5139"/>
<link ana="ud-syn:root" target="#letter2.24 #w5140"/>
<link ana="ud-syn:nmod_poss" target="#w5143 #w5141"/>
<link ana="ud-syn:amod" target="#w5143 #w5142"/>
<link ana="ud-syn:obj" target="#w5140 #w5143"/>
<link ana="ud-syn:case" target="#w5145 #w5144"/>
<link ana="ud-syn:obl" target="#w5140 #w5145"/>
<link ana="ud-syn:punct" target="#w5140 #w5146"/>
</linkGrp>
</s>
<s xml:id="letter2.25">
<w xml:id="w5147" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">It</w>
<w xml:id="w5148" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w5149" lemma="in" pos="ADP">in</w>
<w xml:id="w5150" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5151" lemma="trunk" pos="NOUN" msd="Number=Sing">trunk</w>
<w xml:id="w5152" lemma="under" pos="ADP">under</w>
<w xml:id="w5153" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5154" lemma="window" pos="NOUN" msd="Number=Sing" join="right">window</w>
<pc xml:id="w5155" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5156" lemma="unless" pos="SCONJ">unless</w>
<w xml:id="w5157" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5158" lemma="moth" pos="NOUN" msd="Number=Plur">moths</w>
<w xml:id="w5159" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5160" lemma="finish" pos="VERB" msd="Tense=Past|VerbForm=Part">finished</w>
<w xml:id="w5161" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w5162" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5151 #w5147"/>
<link ana="ud-syn:cop" target="#w5151 #w5148"/>
<link ana="ud-syn:case" target="#w5151 #w5149"/>
<link ana="ud-syn:det" target="#w5151 #w5150"/>
<link ana="ud-syn:root" target="#letter2.25 #w5151"/>
<link ana="ud-syn:case" target="#w5154 #w5152"/>
<link ana="ud-syn:det" target="#w5154 #w5153"/>
<link ana="ud-syn:nmod" target="#w5151 #w5154"/>
<link ana="ud-syn:punct" target="#w5160 #w5155"/>
<link ana="ud-syn:mark" target="#w5160 #w5156"/>
<link ana="ud-syn:det" target="#w5158 #w5157"/>
<link ana="ud-syn:nsubj" target="#w5160 #w5158"/>
<link ana="ud-syn:aux" target="#w5160 #w5159"/>
<link ana="ud-syn:advcl" target="#w5151 #w5160"/>
<link ana="ud-syn:obj" target="#w5160 #w5161"/>
<link ana="ud-syn:punct" target="#w5151 #w5162"/>
</linkGrp>
</s>
<s xml:id="letter2.26">
<w xml:id="w5163" lemma="give" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Give</w>
<w xml:id="w5164" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w5165" lemma="love" pos="NOUN" msd="Number=Sing">love</w>
<w xml:id="w5166" lemma="to" pos="ADP">to</w>
<w xml:id="w5167" lemma="everyone" pos="PRON" msd="Number=Sing|PronType=Tot" join="right">everyone</w>
<pc xml:id="w5168" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5169" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5170" lemma="write" pos="VERB" msd="Mood=Imp|VerbForm=Fin">write</w>
<w xml:id="w5171" lemma="back" pos="ADV">back</w>
<w xml:id="w5172" lemma="soon" pos="ADV" msd="Degree=Pos" join="right">soon</w>
<pc xml:id="w5173" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#letter2.26 #w5163"/>
<link ana="ud-syn:nmod_poss" target="#w5165 #w5164"/>
<link ana="ud-syn:obj" target="#w5163 #w5165"/>
<link ana="ud-syn:case" target="#w5167 #w5166"/>
<link ana="ud-syn:obl" target="#w5163 #w5167"/>
<link ana="ud-syn:punct" target="#w5170 #w5168"/>
<link ana="ud-syn:cc" target="#w5170 #w5169"/>
<link ana="ud-syn:conj" target="#w5163 #w5170"/>
<link ana="ud-syn:advmod" target="#w5170 #w5171"/>
<link ana="ud-syn:advmod" target="#w5170 #w5172"/>
<link ana="ud-syn:punct" target="#w5163 #w5173"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="letter3">
<teiHeader>
<fileDesc><titleStmt><title>A letter to the bus company</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">letter</term><term type="year">2008</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="letter3.1">
<w xml:id="w5174" lemma="dear" pos="ADJ" msd="Degree=Pos">Dear</w>
<w xml:id="w5175" lemma="sir" pos="NOUN" msd="Number=Sing" join="right">Sir</w>
<pc xml:id="w5176" lemma="," pos="PUNCT">,</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:amod" target="#w5175 #w5174"/>
<link ana="ud-syn:root" target="#letter3.1 #w5175"/>
<link ana="ud-syn:punct" target="#w5175 #w5176"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter3.2">
<w xml:id="w5177" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5178" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">am</w>
<w xml:id="w5179" lemma="write" pos="VERB" msd="Tense=Pres|VerbForm=Part">writing</w>
<w xml:id="w5180" lemma="about" pos="ADP">about</w>
<w xml:id="w5181" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5182" lemma="bus" pos="NOUN" msd="Number=Sing">bus</w>
<w xml:id="w5183" lemma="from" pos="ADP">from</w>
<w xml:id="w5184" lemma="Eastwick" pos="PROPN" msd="Number=Sing">Eastwick</w>
<w xml:id="w5185" lemma="to" pos="ADP">to</w>
<w xml:id="w5186" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5187" lemma="hospital" pos="NOUN" msd="Number=Sing" join="right">hospital</w>
<pc xml:id="w5188" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5189" lemma="which" pos="PRON" msd="PronType=Rel">which</w>
<w xml:id="w5190" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w5191" lemma="change" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin">changed</w>
<w xml:id="w5192" lemma="in" pos="ADP">in</w>
<w xml:id="w5193" lemma="April" pos="PROPN" msd="Number=Sing" join="right">April</w>
<pc xml:id="w5194" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5179 #w5177"/>
<link ana="ud-syn:aux" target="#w5179 #w5178"/>
<link ana="ud-syn:root" target="#letter3.2 #w5179"/>
<link ana="ud-syn:case" target="#w5182 #w5180"/>
<link ana="ud-syn:det" target="#w5182 #w5181"/>
<link ana="ud-syn:obl" target="#w5179 #w5182"/>
<link ana="ud-syn:case" target="#w5184 #w5183"/>
<link ana="ud-syn:nmod" target="#w5182 #w5184"/>
<link ana="ud-syn:case" target="#w5187 #w5185"/>
<link ana="ud-syn:det" target="#w5187 #w5186"/>
<link ana="ud-syn:nmod" target="#w5182 #w5187"/>
<link ana="ud-syn:punct" target="#w5191 #w5188"/>
<link ana="ud-syn:obj" target="#w5191 #w5189"/>
<link ana="ud-syn:nsubj" target="#w5191 #w5190"/>
<link ana="ud-syn:acl_relcl" target="#w5182 #w5191"/>
<link ana="ud-syn:case" target="#w5193 #w5192"/>
<link ana="ud-syn:obl" target="#w5191 #w5193"/>
<link ana="ud-syn:punct" target="#w5179 #w5194"/>
</linkGrp>
</s>
<s xml:id="letter3.3">
<w xml:id="w5195" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5196" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5197" lemma="use" pos="VERB" msd="Tense=Past|VerbForm=Part">used</w>
<w xml:id="w5198" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w5199" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w5200" lemma="week" pos="NOUN" msd="Number=Sing">week</w>
<w xml:id="w5201" lemma="for" pos="ADP">for</w>
<w xml:id="w5202" lemma="eleven" pos="NUM" msd="NumForm=Word|NumType=Card">eleven</w>
<w xml:id="w5203" lemma="year" pos="NOUN" msd="Number=Plur" join="right">years</w>
<pc xml:id="w5204" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5205" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5206" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5207" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5208" lemma="never" pos="ADV" msd="PronType=Neg">never</w>
<w xml:id="w5209" lemma="complain" pos="VERB" msd="Tense=Past|VerbForm=Part">complained</w>
<w xml:id="w5210" lemma="before" pos="ADV" join="right">before</w>
<pc xml:id="w5211" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5197 #w5195"/>
<link ana="ud-syn:aux" target="#w5197 #w5196"/>
<link ana="ud-syn:root" target="#letter3.3 #w5197"/>
<link ana="ud-syn:obj" target="#w5197 #w5198"/>
<link ana="ud-syn:det" target="#w5200 #w5199"/>
<link ana="ud-syn:obl_unmarked" target="#w5197 #w5200"/>
<link ana="ud-syn:case" target="#w5203 #w5201"/>
<link ana="ud-syn:nummod" target="#w5203 #w5202"/>
<link ana="ud-syn:obl" target="#w5197 #w5203"/>
<link ana="ud-syn:punct" target="#w5209 #w5204"/>
<link ana="ud-syn:cc" target="#w5209 #w5205"/>
<link ana="ud-syn:nsubj" target="#w5209 #w5206"/>
<link ana="ud-syn:aux" target="#w5209 #w5207"/>
<link ana="ud-syn:advmod" target="#w5209 #w5208"/>
<link ana="ud-syn:conj" target="#w5197 #w5209"/>
<link ana="ud-syn:advmod" target="#w5209 #w5210"/>
<link ana="ud-syn:punct" target="#w5197 #w5211"/>
</linkGrp>
</s>
<s xml:id="letter3.4">
<w xml:id="w5212" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w5213" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
<w xml:id="w5214" lemma="bus" pos="NOUN" msd="Number=Sing">bus</w>
<w xml:id="w5215" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">left</w>
<w xml:id="w5216" lemma="at" pos="ADP">at</w>
<w xml:id="w5217" lemma="nine" pos="NUM" msd="NumForm=Word|NumType=Card">nine</w>
<w xml:id="w5218" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5219" lemma="stop" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">stopped</w>
<w xml:id="w5220" lemma="outside" pos="ADP">outside</w>
<w xml:id="w5221" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5222" lemma="main" pos="ADJ" msd="Degree=Pos">main</w>
<w xml:id="w5223" lemma="door" pos="NOUN" msd="Number=Sing" join="right">door</w>
<pc xml:id="w5224" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w5214 #w5212"/>
<link ana="ud-syn:amod" target="#w5214 #w5213"/>
<link ana="ud-syn:nsubj" target="#w5215 #w5214"/>
<link ana="ud-syn:root" target="#letter3.4 #w5215"/>
<link ana="ud-syn:case" target="#w5217 #w5216"/>
<link ana="ud-syn:obl" target="#w5215 #w5217"/>
<link ana="ud-syn:cc" target="#w5219 #w5218"/>
<link ana="ud-syn:conj" target="#w5215 #w5219"/>
<link ana="ud-syn:case" target="#w5223 #w5220"/>
<link ana="ud-syn:det" target="#w5223 #w5221"/>
<link ana="ud-syn:amod" target="#w5223 #w5222"/>
<link ana="ud-syn:obl" target="#w5219 #w5223"/>
<link ana="ud-syn:punct" target="#w5215 #w5224"/>
</linkGrp>
</s>
<s xml:id="letter3.5">
<w xml:id="w5225" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w5226" lemma="new" pos="ADJ" msd="Degree=Pos">new</w>
<w xml:id="w5227" lemma="one" pos="NOUN" msd="Number=Sing">one</w>
<w xml:id="w5228" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">leaves</w>
<w xml:id="w5229" lemma="at" pos="ADP">at</w>
<w xml:id="w5230" lemma="seven" pos="NUM" msd="NumForm=Word|NumType=Card">seven</w>
<w xml:id="w5231" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5232" lemma="put" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">puts</w>
<w xml:id="w5233" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs">us</w>
<w xml:id="w5234" lemma="down" pos="ADV">down</w>
<w xml:id="w5235" lemma="on" pos="ADP">on</w>
<w xml:id="w5236" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5237" lemma="far" pos="ADJ" msd="Degree=Pos">far</w>
<w xml:id="w5238" lemma="side" pos="NOUN" msd="Number=Sing">side</w>
<w xml:id="w5239" lemma="of" pos="ADP">of</w>
<w xml:id="w5240" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5241" lemma="busy" pos="ADJ" msd="Degree=Pos">busy</w>
<w xml:id="w5242" lemma="road" pos="NOUN" msd="Number=Sing" join="right">road</w>
<pc xml:id="w5243" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w5227 #w5225"/>
<link ana="ud-syn:amod" target="#w5227 #w5226"/>
<link ana="ud-syn:nsubj" target="#w5228 #w5227"/>
<link ana="ud-syn:root" target="#letter3.5 #w5228"/>
<link ana="ud-syn:case" target="#w5230 #w5229"/>
<link ana="ud-syn:obl" target="#w5228 #w5230"/>
<link ana="ud-syn:cc" target="#w5232 #w5231"/>
<link ana="ud-syn:conj" target="#w5228 #w5232"/>
<link ana="ud-syn:obj" target="#w5232 #w5233"/>
<link ana="ud-syn:advmod" target="#w5232 #w5234"/>
<link ana="ud-syn:case" target="#w5238 #w5235"/>
<link ana="ud-syn:det" target="#w5238 #w5236"/>
<link ana="ud-syn:amod" target="#w5238 #w5237"/>
<link ana="ud-syn:obl" target="#w5232 #w5238"/>
<link ana="ud-syn:case" target="#w5242 #w5239"/>
<link ana="ud-syn:det" target="#w5242 #w5240"/>
<link ana="ud-syn:amod" target="#w5242 #w5241"/>
<link ana="ud-syn:nmod" target="#w5238 #w5242"/>
<link ana="ud-syn:punct" target="#w5228 #w5243"/>
</linkGrp>
</s>
<s xml:id="letter3.6">
<w xml:id="w5244" lemma="most" pos="ADJ" msd="Degree=Sup">Most</w>
<w xml:id="w5245" lemma="of" pos="ADP">of</w>
<w xml:id="w5246" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w5247" lemma="passenger" pos="NOUN" msd="Number=Plur">passengers</w>
<w xml:id="w5248" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w5249" lemma="old" pos="ADJ" msd="Degree=Cmp">older</w>
<w xml:id="w5250" lemma="than" pos="SCONJ">than</w>
<w xml:id="w5251" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5252" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin" join="right">am</w>
<pc xml:id="w5253" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5254" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5255" lemma="some" pos="DET" msd="PronType=Ind">some</w>
<w xml:id="w5256" lemma="can" pos="AUX" msd="VerbForm=Fin" join="right">ca</w>
<w xml:id="w5257" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
<w xml:id="w5258" lemma="walk" pos="VERB" msd="VerbForm=Inf">walk</w>
<w xml:id="w5259" lemma="far" pos="ADV" msd="Degree=Pos" join="right">far</w>
<pc xml:id="w5260" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5249 #w5244"/>
<link ana="ud-syn:case" target="#w5247 #w5245"/>
<link ana="ud-syn:nmod_poss" target="#w5247 #w5246"/>
<link ana="ud-syn:nmod" target="#w5244 #w5247"/>
<link ana="ud-syn:cop" target="#w5249 #w5248"/>
<link ana="ud-syn:root" target="#letter3.6 #w5249"/>
<link ana="ud-syn:mark" target="#w5252 #w5250"/>
<link ana="ud-syn:nsubj" target="#w5252 #w5251"/>
<link ana="ud-syn:advcl" target="#w5249 #w5252"/>
<link ana="ud-syn:punct" target="#w5258 #w5253"/>
<link ana="ud-syn:cc" target="#w5258 #w5254"/>
<link ana="ud-syn:nsubj" target="#w5258 #w5255"/>
<link ana="ud-syn:aux" target="#w5258 #w5256"/>
<link ana="ud-syn:advmod" target="#w5258 #w5257"/>
<link ana="ud-syn:conj" target="#w5249 #w5258"/>
<link ana="ud-syn:advmod" target="#w5258 #w5259"/>
<link ana="ud-syn:punct" target="#w5249 #w5260"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter3.7">
<w xml:id="w5261" lemma="last" pos="ADJ" msd="Degree=Pos">Last</w>
<w xml:id="w5262" lemma="Thursday" pos="PROPN" msd="Number=Sing">Thursday</w>
<w xml:id="w5263" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w5264" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">did</w>
<w xml:id="w5265" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w5266" lemma="come" pos="VERB" msd="VerbForm=Inf">come</w>
<w xml:id="w5267" lemma="at" pos="ADP">at</w>
<w xml:id="w5268" lemma="all" pos="DET" msd="PronType=Tot" join="right">all</w>
<pc xml:id="w5269" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:amod" target="#w5262 #w5261"/>
<link ana="ud-syn:obl_unmarked" target="#w5266 #w5262"/>
<link ana="ud-syn:nsubj" target="#w5266 #w5263"/>
<link ana="ud-syn:aux" target="#w5266 #w5264"/>
<link ana="ud-syn:advmod" target="#w5266 #w5265"/>
<link ana="ud-syn:root" target="#letter3.7 #w5266"/>
<link ana="ud-syn:case" target="#w5268 #w5267"/>
<link ana="ud-syn:obl" target="#w5266 #w5268"/>
<link ana="ud-syn:punct" target="#w5266 #w5269"/>
</linkGrp>
</s>
<s xml:id="letter3.8">
<w xml:id="w5270" lemma="six" pos="NUM" msd="NumForm=Word|NumType=Card">Six</w>
<w xml:id="w5271" lemma="of" pos="ADP">of</w>
<w xml:id="w5272" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs">us</w>
<w xml:id="w5273" lemma="wait" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">waited</w>
<w xml:id="w5274" lemma="in" pos="ADP">in</w>
<w xml:id="w5275" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5276" lemma="wind" pos="NOUN" msd="Number=Sing">wind</w>
<w xml:id="w5277" lemma="for" pos="ADP">for</w>
<w xml:id="w5278" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w5279" lemma="hour" pos="NOUN" msd="Number=Sing" join="right">hour</w>
<pc xml:id="w5280" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5273 #w5270"/>
<link ana="ud-syn:case" target="#w5272 #w5271"/>
<link ana="ud-syn:nmod" target="#w5270 #w5272"/>
<link ana="ud-syn:root" target="#letter3.8 #w5273"/>
<link ana="ud-syn:case" target="#w5276 #w5274"/>
<link ana="ud-syn:det" target="#w5276 #w5275"/>
<link ana="ud-syn:obl" target="#w5273 #w5276"/>
<link ana="ud-syn:case" target="#w5279 #w5277"/>
<link ana="ud-syn:det" target="#w5279 #w5278"/>
<link ana="ud-syn:obl" target="#w5273 #w5279"/>
<link ana="ud-syn:punct" target="#w5273 #w5280"/>
</linkGrp>
</s>
<s xml:id="letter3.9">
<w xml:id="w5281" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">My</w>
<w xml:id="w5282" lemma="neighbour" pos="NOUN" msd="Number=Sing" join="right">neighbour</w>
<pc xml:id="w5283" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5284" lemma="who" pos="PRON" msd="PronType=Rel">who</w>
<w xml:id="w5285" lemma="have" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w5286" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5287" lemma="bad" pos="ADJ" msd="Degree=Pos">bad</w>
<w xml:id="w5288" lemma="heart" pos="NOUN" msd="Number=Sing" join="right">heart</w>
<pc xml:id="w5289" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5290" lemma="miss" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">missed</w>
<w xml:id="w5291" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w5292" lemma="appointment" pos="NOUN" msd="Number=Sing">appointment</w>
<w xml:id="w5293" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w5294" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
<w xml:id="w5295" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
<w xml:id="w5296" lemma="make" pos="VERB" msd="Tense=Past|VerbForm=Part">made</w>
<w xml:id="w5297" lemma="in" pos="ADP">in</w>
<w xml:id="w5298" lemma="January" pos="PROPN" msd="Number=Sing" join="right">January</w>
<pc xml:id="w5299" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w5282 #w5281"/>
<link ana="ud-syn:nsubj" target="#w5290 #w5282"/>
<link ana="ud-syn:punct" target="#w5285 #w5283"/>
<link ana="ud-syn:nsubj" target="#w5285 #w5284"/>
<link ana="ud-syn:acl_relcl" target="#w5282 #w5285"/>
<link ana="ud-syn:det" target="#w5288 #w5286"/>
<link ana="ud-syn:amod" target="#w5288 #w5287"/>
<link ana="ud-syn:obj" target="#w5285 #w5288"/>
<link ana="ud-syn:punct" target="#w5285 #w5289"/>
<link ana="ud-syn:root" target="#letter3.9 #w5290"/>
<link ana="ud-syn:det" target="#w5292 #w5291"/>
<link ana="ud-syn:obj" target="#w5290 #w5292"/>
<link ana="ud-syn:obj" target="#w5296 #w5293"/>
<link ana="ud-syn:nsubj" target="#w5296 #w5294"/>
<link ana="ud-syn:aux" target="#w5296 #w5295"/>
<link ana="ud-syn:acl_relcl" target="#w5292 #w5296"/>
<link ana="ud-syn:case" target="#w5298 #w5297"/>
<link ana="ud-syn:obl" target="#w5296 #w5298"/>
<link ana="ud-syn:punct" target="#w5290 #w5299"/>
</linkGrp>
</s>
<s xml:id="letter3.10">
<w xml:id="w5300" lemma="when" pos="ADV" msd="PronType=Int">When</w>
<w xml:id="w5301" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5302" lemma="ring" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">rang</w>
<w xml:id="w5303" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w5304" lemma="office" pos="NOUN" msd="Number=Sing" join="right">office</w>
<pc xml:id="w5305" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5306" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5307" lemma="young" pos="ADJ" msd="Degree=Pos">young</w>
<w xml:id="w5308" lemma="man" pos="NOUN" msd="Number=Sing">man</w>
<w xml:id="w5309" lemma="tell" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">told</w>
<w xml:id="w5310" lemma="I" pos="PRON" msd="Case=Acc|Number=Sing|Person=1|PronType=Prs">me</w>
<w xml:id="w5311" lemma="that" pos="SCONJ">that</w>
<w xml:id="w5312" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5313" lemma="bus" pos="NOUN" msd="Number=Sing">bus</w>
<w xml:id="w5314" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w5315" lemma="run" pos="VERB" msd="Tense=Pres|VerbForm=Part">running</w>
<w xml:id="w5316" lemma="on" pos="ADP">on</w>
<w xml:id="w5317" lemma="time" pos="NOUN" msd="Number=Sing" join="right">time</w>
<pc xml:id="w5318" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w5302 #w5300"/>
<link ana="ud-syn:nsubj" target="#w5302 #w5301"/>
<link ana="ud-syn:advcl" target="#w5309 #w5302"/>
<link ana="ud-syn:nmod_poss" target="#w5304 #w5303"/>
<link ana="ud-syn:obj" target="#w5302 #w5304"/>
<link ana="ud-syn:punct" target="#w5302 #w5305"/>
<link ana="ud-syn:det" target="#w5308 #w5306"/>
<link ana="ud-syn:amod" target="#w5308 #w5307"/>
<link ana="ud-syn:nsubj" target="#w5309 #w5308"/>
<link ana="ud-syn:root" target="#letter3.10 #w5309"/>
<link ana="ud-syn:iobj" target="#w5309 #w5310"/>
<link ana="ud-syn:mark" target="#w5315 #w5311"/>
<link ana="ud-syn:det" target="#w5313 #w5312"/>
<link ana="ud-syn:nsubj" target="#w5315 #w5313"/>
<link ana="ud-syn:aux" target="#w5315 #w5314"/>
<link ana="ud-syn:ccomp" target="#w5309 #w5315"/>
<link ana="ud-syn:case" target="#w5317 #w5316"/>
<link ana="ud-syn:obl" target="#w5315 #w5317"/>
<link ana="ud-syn:punct" target="#w5309 #w5318"/>
</linkGrp>
</s>
<s xml:id="letter3.11">
<w xml:id="w5319" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5320" lemma="ask" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">asked</w>
<w xml:id="w5321" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
<w xml:id="w5322" lemma="where" pos="ADV" msd="PronType=Int">where</w>
<w xml:id="w5323" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w5324" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w5325" lemma="run" pos="VERB" msd="Tense=Pres|VerbForm=Part" join="right">running</w>
<pc xml:id="w5326" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5327" lemma="but" pos="CCONJ">but</w>
<w xml:id="w5328" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w5329" lemma="could" pos="AUX" msd="VerbForm=Fin">could</w>
<w xml:id="w5330" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w5331" lemma="say" pos="VERB" msd="VerbForm=Inf" join="right">say</w>
<pc xml:id="w5332" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5320 #w5319"/>
<link ana="ud-syn:root" target="#letter3.11 #w5320"/>
<link ana="ud-syn:iobj" target="#w5320 #w5321"/>
<link ana="ud-syn:advmod" target="#w5325 #w5322"/>
<link ana="ud-syn:nsubj" target="#w5325 #w5323"/>
<link ana="ud-syn:aux" target="#w5325 #w5324"/>
<link ana="ud-syn:ccomp" target="#w5320 #w5325"/>
<link ana="ud-syn:punct" target="#w5331 #w5326"/>
<link ana="ud-syn:cc" target="#w5331 #w5327"/>
<link ana="ud-syn:nsubj" target="#w5331 #w5328"/>
<link ana="ud-syn:aux" target="#w5331 #w5329"/>
<link ana="ud-syn:advmod" target="#w5331 #w5330"/>
<link ana="ud-syn:conj" target="#w5320 #w5331"/>
<link ana="ud-syn:punct" target="#w5320 #w5332"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter3.12">
<w xml:id="w5333" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5334" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">do</w>
<w xml:id="w5335" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w5336" lemma="blame" pos="VERB" msd="VerbForm=Inf">blame</w>
<w xml:id="w5337" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5338" lemma="driver" pos="NOUN" msd="Number=Plur" join="right">drivers</w>
<pc xml:id="w5339" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5340" lemma="who" pos="PRON" msd="PronType=Rel">who</w>
<w xml:id="w5341" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w5342" lemma="always" pos="ADV" msd="PronType=Tot">always</w>
<w xml:id="w5343" lemma="polite" pos="ADJ" msd="Degree=Pos" join="right">polite</w>
<pc xml:id="w5344" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5336 #w5333"/>
<link ana="ud-syn:aux" target="#w5336 #w5334"/>
<link ana="ud-syn:advmod" target="#w5336 #w5335"/>
<link ana="ud-syn:root" target="#letter3.12 #w5336"/>
<link ana="ud-syn:det" target="#w5338 #w5337"/>
<link ana="ud-syn:obj" target="#w5336 #w5338"/>
<link ana="ud-syn:punct" target="#w5343 #w5339"/>
<link ana="ud-syn:nsubj" target="#w5343 #w5340"/>
<link ana="ud-syn:cop" target="#w5343 #w5341"/>
<link ana="ud-syn:advmod" target="#w5343 #w5342"/>
<link ana="ud-syn:acl_relcl" target="#w5338 #w5343"/>
<link ana="ud-syn:punct" target="#w5336 #w5344"/>
</linkGrp>
</s>
<s xml:id="letter3.13">
<w xml:id="w5345" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">One</w>
<w xml:id="w5346" lemma="of" pos="ADP">of</w>
<w xml:id="w5347" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w5348" lemma="once" pos="ADV" msd="NumForm=Word|NumType=Mult">once</w>
<w xml:id="w5349" lemma="carry" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">carried</w>
<w xml:id="w5350" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w5351" lemma="shopping" pos="NOUN" msd="Number=Sing">shopping</w>
<w xml:id="w5352" lemma="to" pos="ADP">to</w>
<w xml:id="w5353" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w5354" lemma="door" pos="NOUN" msd="Number=Sing" join="right">door</w>
<pc xml:id="w5355" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5349 #w5345"/>
<link ana="ud-syn:case" target="#w5347 #w5346"/>
<link ana="ud-syn:nmod" target="#w5345 #w5347"/>
<link ana="ud-syn:advmod" target="#w5349 #w5348"/>
<link ana="ud-syn:root" target="#letter3.13 #w5349"/>
<link ana="ud-syn:nmod_poss" target="#w5351 #w5350"/>
<link ana="ud-syn:obj" target="#w5349 #w5351"/>
<link ana="ud-syn:case" target="#w5354 #w5352"/>
<link ana="ud-syn:nmod_poss" target="#w5354 #w5353"/>
<link ana="ud-syn:obl" target="#w5349 #w5354"/>
<link ana="ud-syn:punct" target="#w5349 #w5355"/>
</linkGrp>
</s>
<s xml:id="letter3.14">
<w xml:id="w5356" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w5357" lemma="fault" pos="NOUN" msd="Number=Sing">fault</w>
<w xml:id="w5358" lemma="lie" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">lies</w>
<w xml:id="w5359" lemma="with" pos="ADP">with</w>
<w xml:id="w5360" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5361" lemma="people" pos="NOUN" msd="Number=Plur">people</w>
<w xml:id="w5362" lemma="who" pos="PRON" msd="PronType=Rel">who</w>
<w xml:id="w5363" lemma="draw" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">drew</w>
<w xml:id="w5364" lemma="up" pos="ADP">up</w>
<w xml:id="w5365" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5366" lemma="timetable" pos="NOUN" msd="Number=Sing" join="right">timetable</w>
<pc xml:id="w5367" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w5357 #w5356"/>
<link ana="ud-syn:nsubj" target="#w5358 #w5357"/>
<link ana="ud-syn:root" target="#letter3.14 #w5358"/>
<link ana="ud-syn:case" target="#w5361 #w5359"/>
<link ana="ud-syn:det" target="#w5361 #w5360"/>
<link ana="ud-syn:obl" target="#w5358 #w5361"/>
<link ana="ud-syn:nsubj" target="#w5363 #w5362"/>
<link ana="ud-syn:acl_relcl" target="#w5361 #w5363"/>
<link ana="ud-syn:compound_prt" target="#w5363 #w5364"/>
<link ana="ud-syn:det" target="#w5366 #w5365"/>
<link ana="ud-syn:obj" target="#w5363 #w5366"/>
<link ana="ud-syn:punct" target="#w5358 #w5367"/>
</linkGrp>
</s>
<s xml:id="letter3.15">
<w xml:id="w5368" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5369" lemma="doubt" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">doubt</w>
<w xml:id="w5370" lemma="that" pos="SCONJ">that</w>
<w xml:id="w5371" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w5372" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5373" lemma="ever" pos="ADV" msd="PronType=Ind">ever</w>
<w xml:id="w5374" lemma="stand" pos="VERB" msd="Tense=Past|VerbForm=Part">stood</w>
<w xml:id="w5375" lemma="at" pos="ADP">at</w>
<w xml:id="w5376" lemma="our" pos="PRON" msd="Case=Gen|Number=Plur|Person=1|Poss=Yes|PronType=Prs">our</w>
<w xml:id="w5377" lemma="stop" pos="NOUN" msd="Number=Sing" join="right">stop</w>
<pc xml:id="w5378" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5369 #w5368"/>
<link ana="ud-syn:root" target="#letter3.15 #w5369"/>
<link ana="ud-syn:mark" target="#w5374 #w5370"/>
<link ana="ud-syn:nsubj" target="#w5374 #w5371"/>
<link ana="ud-syn:aux" target="#w5374 #w5372"/>
<link ana="ud-syn:advmod" target="#w5374 #w5373"/>
<link ana="ud-syn:ccomp" target="#w5369 #w5374"/>
<link ana="ud-syn:case" target="#w5377 #w5375"/>
<link ana="ud-syn:nmod_poss" target="#w5377 #w5376"/>
<link ana="ud-syn:obl" target="#w5374 #w5377"/>
<link ana="ud-syn:punct" target="#w5369 #w5378"/>
</linkGrp>
</s>
<s xml:id="letter3.16">
<w xml:id="w5379" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">Its</w>
<w xml:id="w5380" lemma="roof" pos="NOUN" msd="Number=Sing">roof</w>
<w xml:id="w5381" lemma="blow" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">blew</w>
<w xml:id="w5382" lemma="off" pos="ADP">off</w>
<w xml:id="w5383" lemma="in" pos="ADP">in</w>
<w xml:id="w5384" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5385" lemma="winter" pos="NOUN" msd="Number=Sing" join="right">winter</w>
<pc xml:id="w5386" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5387" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5388" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5389" lemma="light" pos="NOUN" msd="Number=Sing">light</w>
<w xml:id="w5390" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w5391" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w5392" lemma="work" pos="VERB" msd="Tense=Past|VerbForm=Part">worked</w>
<w xml:id="w5393" lemma="since" pos="ADP">since</w>
<w xml:id="w5394" lemma="Easter" pos="PROPN" msd="Number=Sing" join="right">Easter</w>
<pc xml:id="w5395" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w5380 #w5379"/>
<link ana="ud-syn:nsubj" target="#w5381 #w5380"/>
<link ana="ud-syn:root" target="#letter3.16 #w5381"/>
<link ana="ud-syn:compound_prt" target="#w5381 #w5382"/>
<link ana="ud-syn:case" target="#w5385 #w5383"/>
<link ana="ud-syn:det" target="#w5385 #w5384"/>
<link ana="ud-syn:obl" target="#w5381 #w5385"/>
<link ana="ud-syn:punct" target="#w5392 #w5386"/>
<link ana="ud-syn:cc" target="#w5392 #w5387"/>
<link ana="ud-syn:det" target="#w5389 #w5388"/>
<link ana="ud-syn:nsubj" target="#w5392 #w5389"/>
<link ana="ud-syn:aux" target="#w5392 #w5390"/>
<link ana="ud-syn:advmod" target="#w5392 #w5391"/>
<link ana="ud-syn:conj" target="#w5381 #w5392"/>
<link ana="ud-syn:case" target="#w5394 #w5393"/>
<link ana="ud-syn:obl" target="#w5392 #w5394"/>
<link ana="ud-syn:punct" target="#w5381 #w5395"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter3.17">
<w xml:id="w5396" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5397" lemma="understand" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">understand</w>
<w xml:id="w5398" lemma="that" pos="SCONJ">that</w>
<w xml:id="w5399" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w5400" lemma="cost" pos="NOUN" msd="Number=Plur">costs</w>
<w xml:id="w5401" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5402" lemma="rise" pos="VERB" msd="Tense=Past|VerbForm=Part">risen</w>
<w xml:id="w5403" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5404" lemma="that" pos="SCONJ">that</w>
<w xml:id="w5405" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5406" lemma="route" pos="NOUN" msd="Number=Sing">route</w>
<w xml:id="w5407" lemma="make" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">makes</w>
<w xml:id="w5408" lemma="no" pos="DET" msd="PronType=Neg">no</w>
<w xml:id="w5409" lemma="profit" pos="NOUN" msd="Number=Sing" join="right">profit</w>
<pc xml:id="w5410" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5397 #w5396"/>
<link ana="ud-syn:root" target="#letter3.17 #w5397"/>
<link ana="ud-syn:mark" target="#w5402 #w5398"/>
<link ana="ud-syn:nmod_poss" target="#w5400 #w5399"/>
<link ana="ud-syn:nsubj" target="#w5402 #w5400"/>
<link ana="ud-syn:aux" target="#w5402 #w5401"/>
<link ana="ud-syn:ccomp" target="#w5397 #w5402"/>
<link ana="ud-syn:cc" target="#w5407 #w5403"/>
<link ana="ud-syn:mark" target="#w5407 #w5404"/>
<link ana="ud-syn:det" target="#w5406 #w5405"/>
<link ana="ud-syn:nsubj" target="#w5407 #w5406"/>
<link ana="ud-syn:conj" target="#w5402 #w5407"/>
<link ana="ud-syn:det" target="#w5409 #w5408"/>
<link ana="ud-syn:obj" target="#w5407 #w5409"/>
<link ana="ud-syn:punct" target="#w5397 #w5410"/>
</linkGrp>
</s>
<s xml:id="letter3.18">
<w xml:id="w5411" lemma="however" pos="ADV" join="right">However</w>
<pc xml:id="w5412" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5413" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5414" lemma="council" pos="NOUN" msd="Number=Sing">council</w>
<w xml:id="w5415" lemma="pay" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">pays</w>
<w xml:id="w5416" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
<w xml:id="w5417" lemma="to" pos="PART">to</w>
<w xml:id="w5418" lemma="run" pos="VERB" msd="VerbForm=Inf">run</w>
<w xml:id="w5419" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w5420" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5421" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5422" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w5423" lemma="pay" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">pay</w>
<w xml:id="w5424" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5425" lemma="council" pos="NOUN" msd="Number=Sing" join="right">council</w>
<pc xml:id="w5426" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:advmod" target="#w5415 #w5411"/>
<link ana="ud-syn:punct" target="#w5411 #w5412"/>
<link ana="ud-syn:det" target="#w5414 #w5413"/>
<link ana="ud-syn:nsubj" target="#w5415 #w5414"/>
<link ana="ud-syn:root" target="#letter3.18 #w5415"/>
<link ana="ud-syn:obj" target="#w5415 #w5416"/>
<link ana="ud-syn:mark" target="#w5418 #w5417"/>
<link ana="ud-syn:xcomp" target="#w5415 #w5418"/>
<link ana="ud-syn:obj" target="#w5418 #w5419"/>
<link ana="ud-syn:punct" target="#w5423 #w5420"/>
<link ana="ud-syn:cc" target="#w5423 #w5421"/>
<link ana="ud-syn:nsubj" target="#w5423 #w5422"/>
<link ana="ud-syn:conj" target="#w5415 #w5423"/>
<link ana="ud-syn:det" target="#w5425 #w5424"/>
<link ana="ud-syn:obj" target="#w5423 #w5425"/>
<link ana="ud-syn:punct" target="#w5415 #w5426"/>
</linkGrp>
</s>
<s xml:id="letter3.19">
<w xml:id="w5427" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w5428" lemma="would" pos="AUX" msd="VerbForm=Fin">would</w>
<w xml:id="w5429" lemma="like" pos="VERB" msd="VerbForm=Inf">like</w>
<w xml:id="w5430" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5431" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
<w xml:id="w5432" lemma="time" pos="NOUN" msd="Number=Plur">times</w>
<w xml:id="w5433" lemma="back" pos="ADV" join="right">back</w>
<pc xml:id="w5434" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5435" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5436" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w5437" lemma="would" pos="AUX" msd="VerbForm=Fin">would</w>
<w xml:id="w5438" lemma="like" pos="VERB" msd="VerbForm=Inf">like</w>
<w xml:id="w5439" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5440" lemma="seat" pos="NOUN" msd="Number=Sing">seat</w>
<w xml:id="w5441" lemma="in" pos="ADP">in</w>
<w xml:id="w5442" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5443" lemma="shelter" pos="NOUN" msd="Number=Sing" join="right">shelter</w>
<pc xml:id="w5444" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5429 #w5427"/>
<link ana="ud-syn:aux" target="#w5429 #w5428"/>
<link ana="ud-syn:root" target="#letter3.19 #w5429"/>
<link ana="ud-syn:det" target="#w5432 #w5430"/>
<link ana="ud-syn:amod" target="#w5432 #w5431"/>
<link ana="ud-syn:obj" target="#w5429 #w5432"/>
<link ana="ud-syn:advmod" target="#w5429 #w5433"/>
<link ana="ud-syn:punct" target="#w5438 #w5434"/>
<link ana="ud-syn:cc" target="#w5438 #w5435"/>
<link ana="ud-syn:nsubj" target="#w5438 #w5436"/>
<link ana="ud-syn:aux" target="#w5438 #w5437"/>
<link ana="ud-syn:conj" target="#w5429 #w5438"/>
<link ana="ud-syn:det" target="#w5440 #w5439"/>
<link ana="ud-syn:obj" target="#w5438 #w5440"/>
<link ana="ud-syn:case" target="#w5443 #w5441"/>
<link ana="ud-syn:det" target="#w5443 #w5442"/>
<link ana="ud-syn:nmod" target="#w5440 #w5443"/>
<link ana="ud-syn:punct" target="#w5429 #w5444"/>
</linkGrp>
</s>
<s xml:id="letter3.20">
<w xml:id="w5445" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5446" lemma="enclose" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">enclose</w>
<w xml:id="w5447" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5448" lemma="list" pos="NOUN" msd="Number=Sing">list</w>
<w xml:id="w5449" lemma="of" pos="ADP">of</w>
<w xml:id="w5450" lemma="eighty" pos="NUM" msd="NumForm=Word|NumType=Card">eighty</w>
<w xml:id="w5451" lemma="people" pos="NOUN" msd="Number=Plur">people</w>
<w xml:id="w5452" lemma="who" pos="PRON" msd="PronType=Rel">who</w>
<w xml:id="w5453" lemma="feel" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">feel</w>
<w xml:id="w5454" lemma="as" pos="SCONJ">as</w>
<w xml:id="w5455" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5456" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin" join="right">do</w>
<pc xml:id="w5457" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5446 #w5445"/>
<link ana="ud-syn:root" target="#letter3.20 #w5446"/>
<link ana="ud-syn:det" target="#w5448 #w5447"/>
<link ana="ud-syn:obj" target="#w5446 #w5448"/>
<link ana="ud-syn:case" target="#w5451 #w5449"/>
<link ana="ud-syn:nummod" target="#w5451 #w5450"/>
<link ana="ud-syn:nmod" target="#w5448 #w5451"/>
<link ana="ud-syn:nsubj" target="#w5453 #w5452"/>
<link ana="ud-syn:acl_relcl" target="#w5451 #w5453"/>
<link ana="ud-syn:mark" target="#w5456 #w5454"/>
<link ana="ud-syn:nsubj" target="#w5456 #w5455"/>
<link ana="ud-syn:advcl" target="#w5453 #w5456"/>
<link ana="ud-syn:punct" target="#w5446 #w5457"/>
</linkGrp>
</s>
<s xml:id="letter3.21">
<w xml:id="w5458" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5459" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5460" lemma="also" pos="ADV">also</w>
<w xml:id="w5461" lemma="send" pos="VERB" msd="Tense=Past|VerbForm=Part">sent</w>
<w xml:id="w5462" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5463" lemma="copy" pos="NOUN" msd="Number=Sing">copy</w>
<w xml:id="w5464" lemma="to" pos="ADP">to</w>
<w xml:id="w5465" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5466" lemma="local" pos="ADJ" msd="Degree=Pos">local</w>
<w xml:id="w5467" lemma="paper" pos="NOUN" msd="Number=Sing" join="right">paper</w>
<pc xml:id="w5468" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5461 #w5458"/>
<link ana="ud-syn:aux" target="#w5461 #w5459"/>
<link ana="ud-syn:advmod" target="#w5461 #w5460"/>
<link ana="ud-syn:root" target="#letter3.21 #w5461"/>
<link ana="ud-syn:det" target="#w5463 #w5462"/>
<link ana="ud-syn:obj" target="#w5461 #w5463"/>
<link ana="ud-syn:case" target="#w5467 #w5464"/>
<link ana="ud-syn:det" target="#w5467 #w5465"/>
<link ana="ud-syn:amod" target="#w5467 #w5466"/>
<link ana="ud-syn:obl" target="#w5461 #w5467"/>
<link ana="ud-syn:punct" target="#w5461 #w5468"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter3.22">
<w xml:id="w5469" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">You</w>
<w xml:id="w5470" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w5471" lemma="welcome" pos="ADJ" msd="Degree=Pos">welcome</w>
<w xml:id="w5472" lemma="to" pos="PART">to</w>
<w xml:id="w5473" lemma="join" pos="VERB" msd="VerbForm=Inf">join</w>
<w xml:id="w5474" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs">us</w>
<w xml:id="w5475" lemma="any" pos="DET" msd="PronType=Ind">any</w>
<w xml:id="w5476" lemma="Thursday" pos="PROPN" msd="Number=Sing">Thursday</w>
<w xml:id="w5477" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5478" lemma="see" pos="VERB" msd="VerbForm=Inf">see</w>
<w xml:id="w5479" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5480" lemma="problem" pos="NOUN" msd="Number=Sing">problem</w>
<w xml:id="w5481" lemma="for" pos="ADP">for</w>
<w xml:id="w5482" lemma="yourself" pos="PRON" msd="Case=Acc|Number=Sing|Person=2|PronType=Prs|Reflex=Yes" join="right">yourself</w>
<pc xml:id="w5483" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5471 #w5469"/>
<link ana="ud-syn:cop" target="#w5471 #w5470"/>
<link ana="ud-syn:root" target="#letter3.22 #w5471"/>
<link ana="ud-syn:mark" target="#w5473 #w5472"/>
<link ana="ud-syn:xcomp" target="#w5471 #w5473"/>
<link ana="ud-syn:obj" target="#w5473 #w5474"/>
<link ana="ud-syn:det" target="#w5476 #w5475"/>
<link ana="ud-syn:obl_unmarked" target="#w5473 #w5476"/>
<link ana="ud-syn:cc" target="#w5478 #w5477"/>
<link ana="ud-syn:conj" target="#w5473 #w5478"/>
<link ana="ud-syn:det" target="#w5480 #w5479"/>
<link ana="ud-syn:obj" target="#w5478 #w5480"/>
<link ana="ud-syn:case" target="#w5482 #w5481"/>
<link ana="ud-syn:obl" target="#w5478 #w5482"/>
<link ana="ud-syn:punct" target="#w5471 #w5483"/>
</linkGrp>
</s>
<s xml:id="letter3.23">
<w xml:id="w5484" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5485" lemma="suggest" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">suggest</w>
<w xml:id="w5486" lemma="that" pos="SCONJ">that</w>
<w xml:id="w5487" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w5488" lemma="bring" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">bring</w>
<w xml:id="w5489" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w5490" lemma="umbrella" pos="NOUN" msd="Number=Sing" join="right">umbrella</w>
<pc xml:id="w5491" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5485 #w5484"/>
<link ana="ud-syn:root" target="#letter3.23 #w5485"/>
<link ana="ud-syn:mark" target="#w5488 #w5486"/>
<link ana="ud-syn:nsubj" target="#w5488 #w5487"/>
<link ana="ud-syn:ccomp" target="#w5485 #w5488"/>
<link ana="ud-syn:det" target="#w5490 #w5489"/>
<link ana="ud-syn:obj" target="#w5488 #w5490"/>
<link ana="ud-syn:punct" target="#w5485 #w5491"/>
</linkGrp>
</s>
<s xml:id="letter3.24">
<w xml:id="w5492" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5493" lemma="look" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">look</w>
<w xml:id="w5494" lemma="forward" pos="ADV">forward</w>
<w xml:id="w5495" lemma="to" pos="ADP">to</w>
<w xml:id="w5496" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w5497" lemma="reply" pos="NOUN" msd="Number=Sing" join="right">reply</w>
<pc xml:id="w5498" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5493 #w5492"/>
<link ana="ud-syn:root" target="#letter3.24 #w5493"/>
<link ana="ud-syn:advmod" target="#w5493 #w5494"/>
<link ana="ud-syn:case" target="#w5497 #w5495"/>
<link ana="ud-syn:nmod_poss" target="#w5497 #w5496"/>
<link ana="ud-syn:obl" target="#w5493 #w5497"/>
<link ana="ud-syn:punct" target="#w5493 #w5498"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="letter4">
<teiHeader>
<fileDesc><titleStmt><title>A letter from an island</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">letter</term><term type="year">2019</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="letter4.1">
<w xml:id="w5499" lemma="dear" pos="ADJ" msd="Degree=Pos">Dear</w>
<w xml:id="w5500" lemma="Clara" pos="PROPN" msd="Number=Sing" join="right">Clara</w>
<pc xml:id="w5501" lemma="," pos="PUNCT">,</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:amod" target="#w5500 #w5499"/>
<link ana="ud-syn:root" target="#letter4.1 #w5500"/>
<link ana="ud-syn:punct" target="#w5500 #w5501"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter4.2">
<w xml:id="w5502" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w5503" lemma="supply" pos="NOUN" msd="Number=Sing">supply</w>
<w xml:id="w5504" lemma="boat" pos="NOUN" msd="Number=Sing">boat</w>
<w xml:id="w5505" lemma="come" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">comes</w>
<w xml:id="w5506" lemma="tomorrow" pos="NOUN" msd="Number=Sing" join="right">tomorrow</w>
<pc xml:id="w5507" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5508" lemma="so" pos="ADV">so</w>
<w xml:id="w5509" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5510" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">am</w>
<w xml:id="w5511" lemma="write" pos="VERB" msd="Tense=Pres|VerbForm=Part">writing</w>
<w xml:id="w5512" lemma="this" pos="PRON" msd="Number=Sing|PronType=Dem">this</w>
<w xml:id="w5513" lemma="by" pos="ADP">by</w>
<w xml:id="w5514" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5515" lemma="light" pos="NOUN" msd="Number=Sing">light</w>
<w xml:id="w5516" lemma="of" pos="ADP">of</w>
<w xml:id="w5517" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5518" lemma="torch" pos="NOUN" msd="Number=Sing" join="right">torch</w>
<pc xml:id="w5519" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w5504 #w5502"/>
<link ana="ud-syn:compound" target="#w5504 #w5503"/>
<link ana="ud-syn:nsubj" target="#w5505 #w5504"/>
<link ana="ud-syn:root" target="#letter4.2 #w5505"/>
<link ana="ud-syn:obl_unmarked" target="#w5505 #w5506"/>
<link ana="ud-syn:punct" target="#w5511 #w5507"/>
<link ana="ud-syn:advmod" target="#w5511 #w5508"/>
<link ana="ud-syn:nsubj" target="#w5511 #w5509"/>
<link ana="ud-syn:aux" target="#w5511 #w5510"/>
<link ana="ud-syn:conj" target="#w5505 #w5511"/>
<link ana="ud-syn:obj" target="#w5511 #w5512"/>
<link ana="ud-syn:case" target="#w5515 #w5513"/>
<link ana="ud-syn:det" target="#w5515 #w5514"/>
<link ana="ud-syn:obl" target="#w5511 #w5515"/>
<link ana="ud-syn:case" target="#w5518 #w5516"/>
<link ana="ud-syn:det" target="#w5518 #w5517"/>
<link ana="ud-syn:nmod" target="#w5515 #w5518"/>
<link ana="ud-syn:punct" target="#w5505 #w5519"/>
</linkGrp>
</s>
<s xml:id="letter4.3">
<w xml:id="w5520" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w5521" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5522" lemma="be" pos="AUX" msd="Tense=Past|VerbForm=Part">been</w>
<w xml:id="w5523" lemma="on" pos="ADP">on</w>
<w xml:id="w5524" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5525" lemma="island" pos="NOUN" msd="Number=Sing">island</w>
<w xml:id="w5526" lemma="for" pos="ADP">for</w>
<w xml:id="w5527" lemma="six" pos="NUM" msd="NumForm=Word|NumType=Card">six</w>
<w xml:id="w5528" lemma="week" pos="NOUN" msd="Number=Plur" join="right">weeks</w>
<pc xml:id="w5529" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5530" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5531" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5532" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5533" lemma="almost" pos="ADV">almost</w>
<w xml:id="w5534" lemma="stop" pos="VERB" msd="Tense=Past|VerbForm=Part">stopped</w>
<w xml:id="w5535" lemma="notice" pos="VERB" msd="Tense=Pres|VerbForm=Part">noticing</w>
<w xml:id="w5536" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5537" lemma="smell" pos="NOUN" msd="Number=Sing" join="right">smell</w>
<pc xml:id="w5538" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5525 #w5520"/>
<link ana="ud-syn:aux" target="#w5525 #w5521"/>
<link ana="ud-syn:cop" target="#w5525 #w5522"/>
<link ana="ud-syn:case" target="#w5525 #w5523"/>
<link ana="ud-syn:det" target="#w5525 #w5524"/>
<link ana="ud-syn:root" target="#letter4.3 #w5525"/>
<link ana="ud-syn:case" target="#w5528 #w5526"/>
<link ana="ud-syn:nummod" target="#w5528 #w5527"/>
<link ana="ud-syn:obl" target="#w5525 #w5528"/>
<link ana="ud-syn:punct" target="#w5534 #w5529"/>
<link ana="ud-syn:cc" target="#w5534 #w5530"/>
<link ana="ud-syn:nsubj" target="#w5534 #w5531"/>
<link ana="ud-syn:aux" target="#w5534 #w5532"/>
<link ana="ud-syn:advmod" target="#w5534 #w5533"/>
<link ana="ud-syn:conj" target="#w5525 #w5534"/>
<link ana="ud-syn:xcomp" target="#w5534 #w5535"/>
<link ana="ud-syn:det" target="#w5537 #w5536"/>
<link ana="ud-syn:obj" target="#w5535 #w5537"/>
<link ana="ud-syn:punct" target="#w5525 #w5538"/>
</linkGrp>
</s>
<s xml:id="letter4.4">
<w xml:id="w5539" lemma="there" pos="PRON">There</w>
<w xml:id="w5540" lemma="be" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w5541" lemma="four" pos="NUM" msd="NumForm=Word|NumType=Card">four</w>
<w xml:id="w5542" lemma="of" pos="ADP">of</w>
<w xml:id="w5543" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs">us</w>
<w xml:id="w5544" lemma="in" pos="ADP">in</w>
<w xml:id="w5545" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5546" lemma="hut" pos="NOUN" msd="Number=Sing">hut</w>
<w xml:id="w5547" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w5548" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
<w xml:id="w5549" lemma="build" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">built</w>
<w xml:id="w5550" lemma="for" pos="ADP">for</w>
<w xml:id="w5551" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card" join="right">two</w>
<pc xml:id="w5552" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:expl" target="#w5540 #w5539"/>
<link ana="ud-syn:root" target="#letter4.4 #w5540"/>
<link ana="ud-syn:nsubj" target="#w5540 #w5541"/>
<link ana="ud-syn:case" target="#w5543 #w5542"/>
<link ana="ud-syn:nmod" target="#w5541 #w5543"/>
<link ana="ud-syn:case" target="#w5546 #w5544"/>
<link ana="ud-syn:det" target="#w5546 #w5545"/>
<link ana="ud-syn:obl" target="#w5540 #w5546"/>
<link ana="ud-syn:nsubj_pass" target="#w5549 #w5547"/>
<link ana="ud-syn:aux_pass" target="#w5549 #w5548"/>
<link ana="ud-syn:acl_relcl" target="#w5546 #w5549"/>
<link ana="ud-syn:case" target="#w5551 #w5550"/>
<link ana="ud-syn:obl" target="#w5549 #w5551"/>
<link ana="ud-syn:punct" target="#w5540 #w5552"/>
</linkGrp>
</s>
<s xml:id="letter4.5">
<w xml:id="w5553" lemma="Jonas" pos="PROPN" msd="Number=Sing">Jonas</w>
<w xml:id="w5554" lemma="snore" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">snores</w>
<pc xml:id="w5555" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5556" lemma="but" pos="CCONJ">but</w>
<w xml:id="w5557" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w5558" lemma="bake" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">bakes</w>
<w xml:id="w5559" lemma="good" pos="ADJ" msd="Degree=Pos">good</w>
<w xml:id="w5560" lemma="bread" pos="NOUN" msd="Number=Sing" join="right">bread</w>
<pc xml:id="w5561" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5562" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5563" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w5564" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5565" lemma="agree" pos="VERB" msd="Tense=Past|VerbForm=Part">agreed</w>
<w xml:id="w5566" lemma="to" pos="PART">to</w>
<w xml:id="w5567" lemma="keep" pos="VERB" msd="VerbForm=Inf">keep</w>
<w xml:id="w5568" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs" join="right">him</w>
<pc xml:id="w5569" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5554 #w5553"/>
<link ana="ud-syn:root" target="#letter4.5 #w5554"/>
<link ana="ud-syn:punct" target="#w5558 #w5555"/>
<link ana="ud-syn:cc" target="#w5558 #w5556"/>
<link ana="ud-syn:nsubj" target="#w5558 #w5557"/>
<link ana="ud-syn:conj" target="#w5554 #w5558"/>
<link ana="ud-syn:amod" target="#w5560 #w5559"/>
<link ana="ud-syn:obj" target="#w5558 #w5560"/>
<link ana="ud-syn:punct" target="#w5565 #w5561"/>
<link ana="ud-syn:cc" target="#w5565 #w5562"/>
<link ana="ud-syn:nsubj" target="#w5565 #w5563"/>
<link ana="ud-syn:aux" target="#w5565 #w5564"/>
<link ana="ud-syn:conj" target="#w5554 #w5565"/>
<link ana="ud-syn:mark" target="#w5567 #w5566"/>
<link ana="ud-syn:xcomp" target="#w5565 #w5567"/>
<link ana="ud-syn:obj" target="#w5567 #w5568"/>
<link ana="ud-syn:punct" target="#w5554 #w5569"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter4.6">
<w xml:id="w5570" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">My</w>
<w xml:id="w5571" lemma="job" pos="NOUN" msd="Number=Sing">job</w>
<w xml:id="w5572" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w5573" lemma="simple" pos="ADJ" msd="Degree=Pos" join="right">simple</w>
<pc xml:id="w5574" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nmod_poss" target="#w5571 #w5570"/>
<link ana="ud-syn:nsubj" target="#w5573 #w5571"/>
<link ana="ud-syn:cop" target="#w5573 #w5572"/>
<link ana="ud-syn:root" target="#letter4.6 #w5573"/>
<link ana="ud-syn:punct" target="#w5573 #w5574"/>
</linkGrp>
</s>
<s xml:id="letter4.7">
<w xml:id="w5575" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5576" lemma="lie" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">lie</w>
<w xml:id="w5577" lemma="on" pos="ADP">on</w>
<w xml:id="w5578" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5579" lemma="cliff" pos="NOUN" msd="Number=Sing">cliff</w>
<w xml:id="w5580" lemma="with" pos="ADP">with</w>
<w xml:id="w5581" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5582" lemma="notebook" pos="NOUN" msd="Number=Sing">notebook</w>
<w xml:id="w5583" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5584" lemma="count" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">count</w>
<w xml:id="w5585" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5586" lemma="bird" pos="NOUN" msd="Number=Plur">birds</w>
<w xml:id="w5587" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w5588" lemma="come" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">come</w>
<w xml:id="w5589" lemma="back" pos="ADV">back</w>
<w xml:id="w5590" lemma="with" pos="ADP">with</w>
<w xml:id="w5591" lemma="fish" pos="NOUN" msd="Number=Sing" join="right">fish</w>
<pc xml:id="w5592" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5576 #w5575"/>
<link ana="ud-syn:root" target="#letter4.7 #w5576"/>
<link ana="ud-syn:case" target="#w5579 #w5577"/>
<link ana="ud-syn:det" target="#w5579 #w5578"/>
<link ana="ud-syn:obl" target="#w5576 #w5579"/>
<link ana="ud-syn:case" target="#w5582 #w5580"/>
<link ana="ud-syn:det" target="#w5582 #w5581"/>
<link ana="ud-syn:obl" target="#w5576 #w5582"/>
<link ana="ud-syn:cc" target="#w5584 #w5583"/>
<link ana="ud-syn:conj" target="#w5576 #w5584"/>
<link ana="ud-syn:det" target="#w5586 #w5585"/>
<link ana="ud-syn:obj" target="#w5584 #w5586"/>
<link ana="ud-syn:nsubj" target="#w5588 #w5587"/>
<link ana="ud-syn:acl_relcl" target="#w5586 #w5588"/>
<link ana="ud-syn:advmod" target="#w5588 #w5589"/>
<link ana="ud-syn:case" target="#w5591 #w5590"/>
<link ana="ud-syn:obl" target="#w5588 #w5591"/>
<link ana="ud-syn:punct" target="#w5576 #w5592"/>
</linkGrp>
</s>
<s xml:id="letter4.8">
<w xml:id="w5593" lemma="in" pos="ADP">In</w>
<w xml:id="w5594" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5595" lemma="evening" pos="NOUN" msd="Number=Sing">evening</w>
<w xml:id="w5596" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w5597" lemma="catch" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">catch</w>
<w xml:id="w5598" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5599" lemma="chick" pos="NOUN" msd="Number=Plur" join="right">chicks</w>
<pc xml:id="w5600" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5601" lemma="weigh" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">weigh</w>
<w xml:id="w5602" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
<w xml:id="w5603" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5604" lemma="put" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">put</w>
<w xml:id="w5605" lemma="ring" pos="NOUN" msd="Number=Plur">rings</w>
<w xml:id="w5606" lemma="on" pos="ADP">on</w>
<w xml:id="w5607" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">their</w>
<w xml:id="w5608" lemma="leg" pos="NOUN" msd="Number=Plur" join="right">legs</w>
<pc xml:id="w5609" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:case" target="#w5595 #w5593"/>
<link ana="ud-syn:det" target="#w5595 #w5594"/>
<link ana="ud-syn:obl" target="#w5597 #w5595"/>
<link ana="ud-syn:nsubj" target="#w5597 #w5596"/>
<link ana="ud-syn:root" target="#letter4.8 #w5597"/>
<link ana="ud-syn:det" target="#w5599 #w5598"/>
<link ana="ud-syn:obj" target="#w5597 #w5599"/>
<link ana="ud-syn:punct" target="#w5601 #w5600"/>
<link ana="ud-syn:conj" target="#w5597 #w5601"/>
<link ana="ud-syn:obj" target="#w5601 #w5602"/>
<link ana="ud-syn:cc" target="#w5604 #w5603"/>
<link ana="ud-syn:conj" target="#w5597 #w5604"/>
<link ana="ud-syn:obj" target="#w5604 #w5605"/>
<link ana="ud-syn:case" target="#w5608 #w5606"/>
<link ana="ud-syn:nmod_poss" target="#w5608 #w5607"/>
<link ana="ud-syn:obl" target="#w5604 #w5608"/>
<link ana="ud-syn:punct" target="#w5597 #w5609"/>
</linkGrp>
</s>
<s xml:id="letter4.9">
<w xml:id="w5610" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
<w xml:id="w5611" lemma="bite" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">bite</w>
<w xml:id="w5612" lemma="hard" pos="ADV" msd="Degree=Pos" join="right">hard</w>
<pc xml:id="w5613" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5614" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5615" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w5616" lemma="hand" pos="NOUN" msd="Number=Plur">hands</w>
<w xml:id="w5617" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w5618" lemma="cover" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">covered</w>
<w xml:id="w5619" lemma="in" pos="ADP">in</w>
<w xml:id="w5620" lemma="small" pos="ADJ" msd="Degree=Pos">small</w>
<w xml:id="w5621" lemma="wound" pos="NOUN" msd="Number=Plur" join="right">wounds</w>
<pc xml:id="w5622" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5611 #w5610"/>
<link ana="ud-syn:root" target="#letter4.9 #w5611"/>
<link ana="ud-syn:advmod" target="#w5611 #w5612"/>
<link ana="ud-syn:punct" target="#w5618 #w5613"/>
<link ana="ud-syn:cc" target="#w5618 #w5614"/>
<link ana="ud-syn:nmod_poss" target="#w5616 #w5615"/>
<link ana="ud-syn:nsubj_pass" target="#w5618 #w5616"/>
<link ana="ud-syn:aux_pass" target="#w5618 #w5617"/>
<link ana="ud-syn:conj" target="#w5611 #w5618"/>
<link ana="ud-syn:case" target="#w5621 #w5619"/>
<link ana="ud-syn:amod" target="#w5621 #w5620"/>
<link ana="ud-syn:obl" target="#w5618 #w5621"/>
<link ana="ud-syn:punct" target="#w5611 #w5622"/>
</linkGrp>
</s>
<s xml:id="letter4.10">
<w xml:id="w5623" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w5624" lemma="number" pos="NOUN" msd="Number=Plur">numbers</w>
<w xml:id="w5625" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5626" lemma="fall" pos="VERB" msd="Tense=Past|VerbForm=Part">fallen</w>
<w xml:id="w5627" lemma="again" pos="ADV">again</w>
<w xml:id="w5628" lemma="this" pos="DET" msd="Number=Sing|PronType=Dem">this</w>
<w xml:id="w5629" lemma="year" pos="NOUN" msd="Number=Sing" join="right">year</w>
<pc xml:id="w5630" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w5624 #w5623"/>
<link ana="ud-syn:nsubj" target="#w5626 #w5624"/>
<link ana="ud-syn:aux" target="#w5626 #w5625"/>
<link ana="ud-syn:root" target="#letter4.10 #w5626"/>
<link ana="ud-syn:advmod" target="#w5626 #w5627"/>
<link ana="ud-syn:det" target="#w5629 #w5628"/>
<link ana="ud-syn:obl_unmarked" target="#w5626 #w5629"/>
<link ana="ud-syn:punct" target="#w5626 #w5630"/>
</linkGrp>
</s>
<s xml:id="letter4.11">
<w xml:id="w5631" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w5632" lemma="think" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">think</w>
<w xml:id="w5633" lemma="that" pos="SCONJ">that</w>
<w xml:id="w5634" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5635" lemma="water" pos="NOUN" msd="Number=Sing">water</w>
<w xml:id="w5636" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w5637" lemma="too" pos="ADV">too</w>
<w xml:id="w5638" lemma="warm" pos="ADJ" msd="Degree=Pos">warm</w>
<w xml:id="w5639" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5640" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5641" lemma="fish" pos="NOUN" msd="Number=Plur">fish</w>
<w xml:id="w5642" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5643" lemma="move" pos="VERB" msd="Tense=Past|VerbForm=Part">moved</w>
<w xml:id="w5644" lemma="north" pos="ADV" join="right">north</w>
<pc xml:id="w5645" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5632 #w5631"/>
<link ana="ud-syn:root" target="#letter4.11 #w5632"/>
<link ana="ud-syn:mark" target="#w5638 #w5633"/>
<link ana="ud-syn:det" target="#w5635 #w5634"/>
<link ana="ud-syn:nsubj" target="#w5638 #w5635"/>
<link ana="ud-syn:cop" target="#w5638 #w5636"/>
<link ana="ud-syn:advmod" target="#w5638 #w5637"/>
<link ana="ud-syn:ccomp" target="#w5632 #w5638"/>
<link ana="ud-syn:cc" target="#w5643 #w5639"/>
<link ana="ud-syn:det" target="#w5641 #w5640"/>
<link ana="ud-syn:nsubj" target="#w5643 #w5641"/>
<link ana="ud-syn:aux" target="#w5643 #w5642"/>
<link ana="ud-syn:conj" target="#w5638 #w5643"/>
<link ana="ud-syn:advmod" target="#w5643 #w5644"/>
<link ana="ud-syn:punct" target="#w5632 #w5645"/>
</linkGrp>
</s>
<s xml:id="letter4.12">
<w xml:id="w5646" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w5647" lemma="parent" pos="NOUN" msd="Number=Plur">parents</w>
<w xml:id="w5648" lemma="fly" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">fly</w>
<w xml:id="w5649" lemma="for" pos="ADP">for</w>
<w xml:id="w5650" lemma="hour" pos="NOUN" msd="Number=Plur">hours</w>
<w xml:id="w5651" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5652" lemma="often" pos="ADV">often</w>
<w xml:id="w5653" lemma="bring" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">bring</w>
<w xml:id="w5654" lemma="nothing" pos="PRON" msd="Number=Sing|PronType=Neg">nothing</w>
<w xml:id="w5655" lemma="home" pos="ADV" join="right">home</w>
<pc xml:id="w5656" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w5647 #w5646"/>
<link ana="ud-syn:nsubj" target="#w5648 #w5647"/>
<link ana="ud-syn:root" target="#letter4.12 #w5648"/>
<link ana="ud-syn:case" target="#w5650 #w5649"/>
<link ana="ud-syn:obl" target="#w5648 #w5650"/>
<link ana="ud-syn:cc" target="#w5653 #w5651"/>
<link ana="ud-syn:advmod" target="#w5653 #w5652"/>
<link ana="ud-syn:conj" target="#w5648 #w5653"/>
<link ana="ud-syn:obj" target="#w5653 #w5654"/>
<link ana="ud-syn:advmod" target="#w5653 #w5655"/>
<link ana="ud-syn:punct" target="#w5648 #w5656"/>
</linkGrp>
</s>
<s xml:id="letter4.13">
<w xml:id="w5657" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5658" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">find</w>
<w xml:id="w5659" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem">that</w>
<w xml:id="w5660" lemma="hard" pos="ADJ" msd="Degree=Pos">hard</w>
<w xml:id="w5661" lemma="to" pos="PART">to</w>
<w xml:id="w5662" lemma="watch" pos="VERB" msd="VerbForm=Inf" join="right">watch</w>
<pc xml:id="w5663" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5658 #w5657"/>
<link ana="ud-syn:root" target="#letter4.13 #w5658"/>
<link ana="ud-syn:obj" target="#w5658 #w5659"/>
<link ana="ud-syn:xcomp" target="#w5658 #w5660"/>
<link ana="ud-syn:mark" target="#w5662 #w5661"/>
<link ana="ud-syn:xcomp" target="#w5660 #w5662"/>
<link ana="ud-syn:punct" target="#w5658 #w5663"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter4.14">
<w xml:id="w5664" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w5665" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5666" lemma="have" pos="VERB" msd="Tense=Past|VerbForm=Part">had</w>
<w xml:id="w5667" lemma="good" pos="ADJ" msd="Degree=Pos">good</w>
<w xml:id="w5668" lemma="day" pos="NOUN" msd="Number=Plur">days</w>
<w xml:id="w5669" lemma="too" pos="ADV" join="right">too</w>
<pc xml:id="w5670" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5666 #w5664"/>
<link ana="ud-syn:aux" target="#w5666 #w5665"/>
<link ana="ud-syn:root" target="#letter4.14 #w5666"/>
<link ana="ud-syn:amod" target="#w5668 #w5667"/>
<link ana="ud-syn:obj" target="#w5666 #w5668"/>
<link ana="ud-syn:advmod" target="#w5666 #w5669"/>
<link ana="ud-syn:punct" target="#w5666 #w5670"/>
</linkGrp>
</s>
<s xml:id="letter4.15">
<w xml:id="w5671" lemma="last" pos="ADJ" msd="Degree=Pos">Last</w>
<w xml:id="w5672" lemma="week" pos="NOUN" msd="Number=Sing">week</w>
<w xml:id="w5673" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5674" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">saw</w>
<w xml:id="w5675" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5676" lemma="whale" pos="NOUN" msd="Number=Sing">whale</w>
<w xml:id="w5677" lemma="rise" pos="VERB" msd="VerbForm=Inf">rise</w>
<w xml:id="w5678" lemma="beside" pos="ADP">beside</w>
<w xml:id="w5679" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5680" lemma="rock" pos="NOUN" msd="Number=Plur" join="right">rocks</w>
<pc xml:id="w5681" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5682" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5683" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5684" lemma="drop" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">dropped</w>
<w xml:id="w5685" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
<w xml:id="w5686" lemma="pencil" pos="NOUN" msd="Number=Sing">pencil</w>
<w xml:id="w5687" lemma="into" pos="ADP">into</w>
<w xml:id="w5688" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5689" lemma="sea" pos="NOUN" msd="Number=Sing" join="right">sea</w>
<pc xml:id="w5690" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:amod" target="#w5672 #w5671"/>
<link ana="ud-syn:obl_unmarked" target="#w5674 #w5672"/>
<link ana="ud-syn:nsubj" target="#w5674 #w5673"/>
<link ana="ud-syn:root" target="#letter4.15 #w5674"/>
<link ana="ud-syn:det" target="#w5676 #w5675"/>
<link ana="ud-syn:obj" target="#w5674 #w5676"/>
<link ana="ud-syn:xcomp" target="#w5674 #w5677"/>
<link ana="ud-syn:case" target="#w5680 #w5678"/>
<link ana="ud-syn:det" target="#w5680 #w5679"/>
<link ana="ud-syn:obl" target="#w5677 #w5680"/>
<link ana="ud-syn:punct" target="#w5684 #w5681"/>
<link ana="ud-syn:cc" target="#w5684 #w5682"/>
<link ana="ud-syn:nsubj" target="#w5684 #w5683"/>
<link ana="ud-syn:conj" target="#w5674 #w5684"/>
<link ana="ud-syn:nmod_poss" target="#w5686 #w5685"/>
<link ana="ud-syn:obj" target="#w5684 #w5686"/>
<link ana="ud-syn:case" target="#w5689 #w5687"/>
<link ana="ud-syn:det" target="#w5689 #w5688"/>
<link ana="ud-syn:obl" target="#w5684 #w5689"/>
<link ana="ud-syn:punct" target="#w5674 #w5690"/>
</linkGrp>
</s>
<s xml:id="letter4.16">
<w xml:id="w5691" lemma="yesterday" pos="NOUN" msd="Number=Sing">Yesterday</w>
<w xml:id="w5692" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w5693" lemma="find" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">found</w>
<w xml:id="w5694" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5695" lemma="bird" pos="NOUN" msd="Number=Sing">bird</w>
<w xml:id="w5696" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w5697" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w5698" lemma="father" pos="NOUN" msd="Number=Sing">father</w>
<w xml:id="w5699" lemma="ring" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">ringed</w>
<w xml:id="w5700" lemma="in" pos="ADP">in</w>
<w xml:id="w5701" lemma="1989" pos="NUM" msd="NumForm=Digit|NumType=Card" join="right">1989</w>
<pc xml:id="w5702" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:obl_unmarked" target="#w5693 #w5691"/>
<link ana="ud-syn:nsubj" target="#w5693 #w5692"/>
<link ana="ud-syn:root" target="#letter4.16 #w5693"/>
<link ana="ud-syn:det" target="#w5695 #w5694"/>
<link ana="ud-syn:obj" target="#w5693 #w5695"/>
<link ana="ud-syn:obj" target="#w5699 #w5696"/>
<link ana="ud-syn:nmod_poss" target="#w5698 #w5697"/>
<link ana="ud-syn:nsubj" target="#w5699 #w5698"/>
<link ana="ud-syn:acl_relcl" target="#w5695 #w5699"/>
<link ana="ud-syn:case" target="#w5701 #w5700"/>
<link ana="ud-syn:obl" target="#w5699 #w5701"/>
<link ana="ud-syn:punct" target="#w5693 #w5702"/>
</linkGrp>
</s>
<s xml:id="letter4.17">
<w xml:id="w5703" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
<w xml:id="w5704" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
<w xml:id="w5705" lemma="old" pos="ADJ" msd="Degree=Cmp">older</w>
<w xml:id="w5706" lemma="than" pos="SCONJ">than</w>
<w xml:id="w5707" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5708" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">am</w>
<w xml:id="w5709" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5710" lemma="still" pos="ADV">still</w>
<w xml:id="w5711" lemma="lay" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">lays</w>
<w xml:id="w5712" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
<w xml:id="w5713" lemma="egg" pos="NOUN" msd="Number=Sing">egg</w>
<w xml:id="w5714" lemma="every" pos="DET" msd="PronType=Tot">every</w>
<w xml:id="w5715" lemma="spring" pos="NOUN" msd="Number=Sing" join="right">spring</w>
<pc xml:id="w5716" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5705 #w5703"/>
<link ana="ud-syn:cop" target="#w5705 #w5704"/>
<link ana="ud-syn:root" target="#letter4.17 #w5705"/>
<link ana="ud-syn:mark" target="#w5708 #w5706"/>
<link ana="ud-syn:nsubj" target="#w5708 #w5707"/>
<link ana="ud-syn:advcl" target="#w5705 #w5708"/>
<link ana="ud-syn:cc" target="#w5711 #w5709"/>
<link ana="ud-syn:advmod" target="#w5711 #w5710"/>
<link ana="ud-syn:conj" target="#w5705 #w5711"/>
<link ana="ud-syn:det" target="#w5713 #w5712"/>
<link ana="ud-syn:obj" target="#w5711 #w5713"/>
<link ana="ud-syn:det" target="#w5715 #w5714"/>
<link ana="ud-syn:obl_unmarked" target="#w5711 #w5715"/>
<link ana="ud-syn:punct" target="#w5705 #w5716"/>
</linkGrp>
</s>
<s xml:id="letter4.18">
<w xml:id="w5717" lemma="please" pos="INTJ">Please</w>
<w xml:id="w5718" lemma="tell" pos="VERB" msd="Mood=Imp|VerbForm=Fin">tell</w>
<w xml:id="w5719" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs" join="right">him</w>
<pc xml:id="w5720" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5721" lemma="because" pos="SCONJ">because</w>
<w xml:id="w5722" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5723" lemma="know" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">know</w>
<w xml:id="w5724" lemma="that" pos="SCONJ">that</w>
<w xml:id="w5725" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
<w xml:id="w5726" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w5727" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w5728" lemma="pleased" pos="ADJ" msd="Degree=Pos" join="right">pleased</w>
<pc xml:id="w5729" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:discourse" target="#w5718 #w5717"/>
<link ana="ud-syn:root" target="#letter4.18 #w5718"/>
<link ana="ud-syn:iobj" target="#w5718 #w5719"/>
<link ana="ud-syn:punct" target="#w5723 #w5720"/>
<link ana="ud-syn:mark" target="#w5723 #w5721"/>
<link ana="ud-syn:nsubj" target="#w5723 #w5722"/>
<link ana="ud-syn:advcl" target="#w5718 #w5723"/>
<link ana="ud-syn:mark" target="#w5728 #w5724"/>
<link ana="ud-syn:nsubj" target="#w5728 #w5725"/>
<link ana="ud-syn:aux" target="#w5728 #w5726"/>
<link ana="ud-syn:cop" target="#w5728 #w5727"/>
<link ana="ud-syn:ccomp" target="#w5723 #w5728"/>
<link ana="ud-syn:punct" target="#w5718 #w5729"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter4.19">
<w xml:id="w5730" lemma="thank" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">Thank</w>
<w xml:id="w5731" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
<w xml:id="w5732" lemma="for" pos="ADP">for</w>
<w xml:id="w5733" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5734" lemma="sock" pos="NOUN" msd="Number=Plur">socks</w>
<w xml:id="w5735" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5736" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5737" lemma="chocolate" pos="NOUN" msd="Number=Sing" join="right">chocolate</w>
<pc xml:id="w5738" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#letter4.19 #w5730"/>
<link ana="ud-syn:obj" target="#w5730 #w5731"/>
<link ana="ud-syn:case" target="#w5734 #w5732"/>
<link ana="ud-syn:det" target="#w5734 #w5733"/>
<link ana="ud-syn:obl" target="#w5730 #w5734"/>
<link ana="ud-syn:cc" target="#w5737 #w5735"/>
<link ana="ud-syn:det" target="#w5737 #w5736"/>
<link ana="ud-syn:conj" target="#w5734 #w5737"/>
<link ana="ud-syn:punct" target="#w5730 #w5738"/>
</linkGrp>
</s>
<s xml:id="letter4.20">
<w xml:id="w5739" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5740" lemma="hide" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">hid</w>
<w xml:id="w5741" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5742" lemma="chocolate" pos="NOUN" msd="Number=Sing">chocolate</w>
<w xml:id="w5743" lemma="in" pos="ADP">in</w>
<w xml:id="w5744" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5745" lemma="boot" pos="NOUN" msd="Number=Sing" join="right">boot</w>
<pc xml:id="w5746" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5747" lemma="but" pos="CCONJ">but</w>
<w xml:id="w5748" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5749" lemma="other" pos="NOUN" msd="Number=Plur">others</w>
<w xml:id="w5750" lemma="find" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">found</w>
<w xml:id="w5751" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w5752" lemma="within" pos="ADP">within</w>
<w xml:id="w5753" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5754" lemma="day" pos="NOUN" msd="Number=Sing" join="right">day</w>
<pc xml:id="w5755" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5740 #w5739"/>
<link ana="ud-syn:root" target="#letter4.20 #w5740"/>
<link ana="ud-syn:det" target="#w5742 #w5741"/>
<link ana="ud-syn:obj" target="#w5740 #w5742"/>
<link ana="ud-syn:case" target="#w5745 #w5743"/>
<link ana="ud-syn:det" target="#w5745 #w5744"/>
<link ana="ud-syn:obl" target="#w5740 #w5745"/>
<link ana="ud-syn:punct" target="#w5750 #w5746"/>
<link ana="ud-syn:cc" target="#w5750 #w5747"/>
<link ana="ud-syn:det" target="#w5749 #w5748"/>
<link ana="ud-syn:nsubj" target="#w5750 #w5749"/>
<link ana="ud-syn:conj" target="#w5740 #w5750"/>
<link ana="ud-syn:obj" target="#w5750 #w5751"/>
<link ana="ud-syn:case" target="#w5754 #w5752"/>
<link ana="ud-syn:det" target="#w5754 #w5753"/>
<link ana="ud-syn:obl" target="#w5750 #w5754"/>
<link ana="ud-syn:punct" target="#w5740 #w5755"/>
</linkGrp>
</s>
<s xml:id="letter4.21">
<w xml:id="w5756" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">Have</w>
<w xml:id="w5757" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w5758" lemma="hear" pos="VERB" msd="Tense=Past|VerbForm=Part">heard</w>
<w xml:id="w5759" lemma="anything" pos="PRON" msd="Number=Sing|PronType=Ind">anything</w>
<w xml:id="w5760" lemma="about" pos="ADP">about</w>
<w xml:id="w5761" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5762" lemma="flat" pos="NOUN" msd="Number=Sing" join="right">flat</w>
<pc xml:id="w5763" lemma="?" pos="PUNCT">?</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:aux" target="#w5758 #w5756"/>
<link ana="ud-syn:nsubj" target="#w5758 #w5757"/>
<link ana="ud-syn:root" target="#letter4.21 #w5758"/>
<link ana="ud-syn:obj" target="#w5758 #w5759"/>
<link ana="ud-syn:case" target="#w5762 #w5760"/>
<link ana="ud-syn:det" target="#w5762 #w5761"/>
<link ana="ud-syn:obl" target="#w5758 #w5762"/>
<link ana="ud-syn:punct" target="#w5758 #w5763"/>
</linkGrp>
</s>
<s xml:id="letter4.22">
<w xml:id="w5764" lemma="if" pos="SCONJ">If</w>
<w xml:id="w5765" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
<w xml:id="w5766" lemma="offer" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">offer</w>
<w xml:id="w5767" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w5768" lemma="to" pos="ADP">to</w>
<w xml:id="w5769" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs" join="right">us</w>
<pc xml:id="w5770" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5771" lemma="take" pos="VERB" msd="Mood=Imp|VerbForm=Fin">take</w>
<w xml:id="w5772" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
<pc xml:id="w5773" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5774" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5775" lemma="do" pos="AUX" msd="Mood=Imp|VerbForm=Fin" join="right">do</w>
<w xml:id="w5776" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
<w xml:id="w5777" lemma="wait" pos="VERB" msd="VerbForm=Inf">wait</w>
<w xml:id="w5778" lemma="for" pos="ADP">for</w>
<w xml:id="w5779" lemma="I" pos="PRON" msd="Case=Acc|Number=Sing|Person=1|PronType=Prs" join="right">me</w>
<pc xml:id="w5780" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:mark" target="#w5766 #w5764"/>
<link ana="ud-syn:nsubj" target="#w5766 #w5765"/>
<link ana="ud-syn:advcl" target="#w5771 #w5766"/>
<link ana="ud-syn:obj" target="#w5766 #w5767"/>
<link ana="ud-syn:case" target="#w5769 #w5768"/>
<link ana="ud-syn:obl" target="#w5766 #w5769"/>
<link ana="ud-syn:punct" target="#w5766 #w5770"/>
<link ana="ud-syn:root" target="#letter4.22 #w5771"/>
<link ana="ud-syn:obj" target="#w5771 #w5772"/>
<link ana="ud-syn:punct" target="#w5777 #w5773"/>
<link ana="ud-syn:cc" target="#w5777 #w5774"/>
<link ana="ud-syn:aux" target="#w5777 #w5775"/>
<link ana="ud-syn:advmod" target="#w5777 #w5776"/>
<link ana="ud-syn:conj" target="#w5771 #w5777"/>
<link ana="ud-syn:case" target="#w5779 #w5778"/>
<link ana="ud-syn:obl" target="#w5777 #w5779"/>
<link ana="ud-syn:punct" target="#w5771 #w5780"/>
</linkGrp>
</s>
<s xml:id="letter4.23">
<w xml:id="w5781" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5782" lemma="trust" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">trust</w>
<w xml:id="w5783" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w5784" lemma="judgement" pos="NOUN" msd="Number=Sing" join="right">judgement</w>
<pc xml:id="w5785" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5786" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5787" lemma="any" pos="DET" msd="PronType=Ind">any</w>
<w xml:id="w5788" lemma="place" pos="NOUN" msd="Number=Sing">place</w>
<w xml:id="w5789" lemma="with" pos="ADP">with</w>
<w xml:id="w5790" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5791" lemma="bath" pos="NOUN" msd="Number=Sing">bath</w>
<w xml:id="w5792" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w5793" lemma="seem" pos="VERB" msd="VerbForm=Inf">seem</w>
<w xml:id="w5794" lemma="like" pos="ADP">like</w>
<w xml:id="w5795" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5796" lemma="palace" pos="NOUN" msd="Number=Sing" join="right">palace</w>
<pc xml:id="w5797" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5782 #w5781"/>
<link ana="ud-syn:root" target="#letter4.23 #w5782"/>
<link ana="ud-syn:nmod_poss" target="#w5784 #w5783"/>
<link ana="ud-syn:obj" target="#w5782 #w5784"/>
<link ana="ud-syn:punct" target="#w5793 #w5785"/>
<link ana="ud-syn:cc" target="#w5793 #w5786"/>
<link ana="ud-syn:det" target="#w5788 #w5787"/>
<link ana="ud-syn:nsubj" target="#w5793 #w5788"/>
<link ana="ud-syn:case" target="#w5791 #w5789"/>
<link ana="ud-syn:det" target="#w5791 #w5790"/>
<link ana="ud-syn:nmod" target="#w5788 #w5791"/>
<link ana="ud-syn:aux" target="#w5793 #w5792"/>
<link ana="ud-syn:conj" target="#w5782 #w5793"/>
<link ana="ud-syn:case" target="#w5796 #w5794"/>
<link ana="ud-syn:det" target="#w5796 #w5795"/>
<link ana="ud-syn:obl" target="#w5793 #w5796"/>
<link ana="ud-syn:punct" target="#w5782 #w5797"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter4.24">
<w xml:id="w5798" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w5799" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">leave</w>
<w xml:id="w5800" lemma="at" pos="ADP">at</w>
<w xml:id="w5801" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5802" lemma="end" pos="NOUN" msd="Number=Sing">end</w>
<w xml:id="w5803" lemma="of" pos="ADP">of</w>
<w xml:id="w5804" lemma="August" pos="PROPN" msd="Number=Sing">August</w>
<w xml:id="w5805" lemma="if" pos="SCONJ">if</w>
<w xml:id="w5806" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5807" lemma="weather" pos="NOUN" msd="Number=Sing">weather</w>
<w xml:id="w5808" lemma="hold" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">holds</w>
<pc xml:id="w5809" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5799 #w5798"/>
<link ana="ud-syn:root" target="#letter4.24 #w5799"/>
<link ana="ud-syn:case" target="#w5802 #w5800"/>
<link ana="ud-syn:det" target="#w5802 #w5801"/>
<link ana="ud-syn:obl" target="#w5799 #w5802"/>
<link ana="ud-syn:case" target="#w5804 #w5803"/>
<link ana="ud-syn:nmod" target="#w5802 #w5804"/>
<link ana="ud-syn:mark" target="#w5808 #w5805"/>
<link ana="ud-syn:det" target="#w5807 #w5806"/>
<link ana="ud-syn:nsubj" target="#w5808 #w5807"/>
<link ana="ud-syn:advcl" target="#w5799 #w5808"/>
<link ana="ud-syn:punct" target="#w5799 #w5809"/>
</linkGrp>
</s>
<s xml:id="letter4.25">
<w xml:id="w5810" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5811" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w5812" lemma="ring" pos="VERB" msd="VerbForm=Inf">ring</w>
<w xml:id="w5813" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
<w xml:id="w5814" lemma="from" pos="ADP">from</w>
<w xml:id="w5815" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5816" lemma="harbour" pos="NOUN" msd="Number=Sing" join="right">harbour</w>
<pc xml:id="w5817" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5812 #w5810"/>
<link ana="ud-syn:aux" target="#w5812 #w5811"/>
<link ana="ud-syn:root" target="#letter4.25 #w5812"/>
<link ana="ud-syn:obj" target="#w5812 #w5813"/>
<link ana="ud-syn:case" target="#w5816 #w5814"/>
<link ana="ud-syn:det" target="#w5816 #w5815"/>
<link ana="ud-syn:obl" target="#w5812 #w5816"/>
<link ana="ud-syn:punct" target="#w5812 #w5817"/>
</linkGrp>
</s>
<s xml:id="letter4.26">
<w xml:id="w5818" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
<w xml:id="w5819" lemma="miss" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">miss</w>
<w xml:id="w5820" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
<w xml:id="w5821" lemma="very" pos="ADV">very</w>
<w xml:id="w5822" lemma="much" pos="ADV" join="right">much</w>
<pc xml:id="w5823" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5819 #w5818"/>
<link ana="ud-syn:root" target="#letter4.26 #w5819"/>
<link ana="ud-syn:obj" target="#w5819 #w5820"/>
<link ana="ud-syn:advmod" target="#w5822 #w5821"/>
<link ana="ud-syn:advmod" target="#w5819 #w5822"/>
<link ana="ud-syn:punct" target="#w5819 #w5823"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
<TEI xml:id="letter5">
<teiHeader>
<fileDesc><titleStmt><title>A letter to the new owners</title></titleStmt><publicationStmt><p>Distributed with corpusqa as sample data.</p></publicationStmt><sourceDesc><p>Written for corpusqa.</p></sourceDesc></fileDesc>
<profileDesc><textClass><keywords><term type="genre">letter</term><term type="year">2003</term></keywords></textClass></profileDesc>
</teiHeader>
<text xml:lang="en">
<body>
<p>
<s xml:id="letter5.1">
<w xml:id="w5824" lemma="dear" pos="ADJ" msd="Degree=Pos">Dear</w>
<w xml:id="w5825" lemma="friend" pos="NOUN" msd="Number=Plur" join="right">friends</w>
<pc xml:id="w5826" lemma="," pos="PUNCT">,</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:amod" target="#w5825 #w5824"/>
<link ana="ud-syn:root" target="#letter5.1 #w5825"/>
<link ana="ud-syn:punct" target="#w5825 #w5826"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter5.2">
<w xml:id="w5827" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w5828" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5829" lemma="never" pos="ADV" msd="PronType=Neg">never</w>
<w xml:id="w5830" lemma="meet" pos="VERB" msd="Tense=Past|VerbForm=Part" join="right">met</w>
<pc xml:id="w5831" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5832" lemma="but" pos="CCONJ">but</w>
<w xml:id="w5833" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w5834" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w5835" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w5836" lemma="live" pos="VERB" msd="Tense=Pres|VerbForm=Part">living</w>
<w xml:id="w5837" lemma="in" pos="ADP">in</w>
<w xml:id="w5838" lemma="our" pos="PRON" msd="Case=Gen|Number=Plur|Person=1|Poss=Yes|PronType=Prs">our</w>
<w xml:id="w5839" lemma="house" pos="NOUN" msd="Number=Sing">house</w>
<w xml:id="w5840" lemma="by" pos="ADP">by</w>
<w xml:id="w5841" lemma="Friday" pos="PROPN" msd="Number=Sing" join="right">Friday</w>
<pc xml:id="w5842" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5843" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5844" lemma="there" pos="PRON">there</w>
<w xml:id="w5845" lemma="be" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
<w xml:id="w5846" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5847" lemma="few" pos="ADJ" msd="Degree=Pos">few</w>
<w xml:id="w5848" lemma="thing" pos="NOUN" msd="Number=Plur">things</w>
<w xml:id="w5849" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
<w xml:id="w5850" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w5851" lemma="should" pos="AUX" msd="VerbForm=Fin">should</w>
<w xml:id="w5852" lemma="know" pos="VERB" msd="VerbForm=Inf" join="right">know</w>
<pc xml:id="w5853" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5830 #w5827"/>
<link ana="ud-syn:aux" target="#w5830 #w5828"/>
<link ana="ud-syn:advmod" target="#w5830 #w5829"/>
<link ana="ud-syn:root" target="#letter5.2 #w5830"/>
<link ana="ud-syn:punct" target="#w5836 #w5831"/>
<link ana="ud-syn:cc" target="#w5836 #w5832"/>
<link ana="ud-syn:nsubj" target="#w5836 #w5833"/>
<link ana="ud-syn:aux" target="#w5836 #w5834"/>
<link ana="ud-syn:aux" target="#w5836 #w5835"/>
<link ana="ud-syn:conj" target="#w5830 #w5836"/>
<link ana="ud-syn:case" target="#w5839 #w5837"/>
<link ana="ud-syn:nmod_poss" target="#w5839 #w5838"/>
<link ana="ud-syn:obl" target="#w5836 #w5839"/>
<link ana="ud-syn:case" target="#w5841 #w5840"/>
<link ana="ud-syn:obl" target="#w5836 #w5841"/>
<link ana="ud-syn:punct" target="#w5845 #w5842"/>
<link ana="ud-syn:cc" target="#w5845 #w5843"/>
<link ana="ud-syn:expl" target="#w5845 #w5844"/>
<link ana="ud-syn:conj" target="#w5830 #w5845"/>
<link ana="ud-syn:det" target="#w5848 #w5846"/>
<link ana="ud-syn:amod" target="#w5848 #w5847"/>
<link ana="ud-syn:nsubj" target="#w5845 #w5848"/>
<link ana="ud-syn:obj" target="#w5852 #w5849"/>
<link ana="ud-syn:nsubj" target="#w5852 #w5850"/>
<link ana="ud-syn:aux" target="#w5852 #w5851"/>
<link ana="ud-syn:acl_relcl" target="#w5848 #w5852"/>
<link ana="ud-syn:punct" target="#w5830 #w5853"/>
</linkGrp>
</s>
<s xml:id="letter5.3">
<w xml:id="w5854" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w5855" lemma="back" pos="NOUN" msd="Number=Sing">back</w>
<w xml:id="w5856" lemma="door" pos="NOUN" msd="Number=Sing">door</w>
<w xml:id="w5857" lemma="stick" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">sticks</w>
<w xml:id="w5858" lemma="in" pos="ADP">in</w>
<w xml:id="w5859" lemma="wet" pos="ADJ" msd="Degree=Pos">wet</w>
<w xml:id="w5860" lemma="weather" pos="NOUN" msd="Number=Sing" join="right">weather</w>
<pc xml:id="w5861" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w5856 #w5854"/>
<link ana="ud-syn:compound" target="#w5856 #w5855"/>
<link ana="ud-syn:nsubj" target="#w5857 #w5856"/>
<link ana="ud-syn:root" target="#letter5.3 #w5857"/>
<link ana="ud-syn:case" target="#w5860 #w5858"/>
<link ana="ud-syn:amod" target="#w5860 #w5859"/>
<link ana="ud-syn:obl" target="#w5857 #w5860"/>
<link ana="ud-syn:punct" target="#w5857 #w5861"/>
</linkGrp>
</s>
<s xml:id="letter5.4">
<w xml:id="w5862" lemma="lift" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Lift</w>
<w xml:id="w5863" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5864" lemma="handle" pos="NOUN" msd="Number=Sing">handle</w>
<w xml:id="w5865" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5866" lemma="push" pos="VERB" msd="Mood=Imp|VerbForm=Fin">push</w>
<w xml:id="w5867" lemma="with" pos="ADP">with</w>
<w xml:id="w5868" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
<w xml:id="w5869" lemma="knee" pos="NOUN" msd="Number=Sing" join="right">knee</w>
<pc xml:id="w5870" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:root" target="#letter5.4 #w5862"/>
<link ana="ud-syn:det" target="#w5864 #w5863"/>
<link ana="ud-syn:obj" target="#w5862 #w5864"/>
<link ana="ud-syn:cc" target="#w5866 #w5865"/>
<link ana="ud-syn:conj" target="#w5862 #w5866"/>
<link ana="ud-syn:case" target="#w5869 #w5867"/>
<link ana="ud-syn:nmod_poss" target="#w5869 #w5868"/>
<link ana="ud-syn:obl" target="#w5866 #w5869"/>
<link ana="ud-syn:punct" target="#w5862 #w5870"/>
</linkGrp>
</s>
<s xml:id="letter5.5">
<w xml:id="w5871" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w5872" lemma="boiler" pos="NOUN" msd="Number=Sing">boiler</w>
<w xml:id="w5873" lemma="groan" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">groans</w>
<w xml:id="w5874" lemma="at" pos="ADP">at</w>
<w xml:id="w5875" lemma="night" pos="NOUN" msd="Number=Sing" join="right">night</w>
<pc xml:id="w5876" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5877" lemma="but" pos="CCONJ">but</w>
<w xml:id="w5878" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w5879" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
<w xml:id="w5880" lemma="do" pos="VERB" msd="Tense=Past|VerbForm=Part">done</w>
<w xml:id="w5881" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem">that</w>
<w xml:id="w5882" lemma="for" pos="ADP">for</w>
<w xml:id="w5883" lemma="twenty" pos="NUM" msd="NumForm=Word|NumType=Card">twenty</w>
<w xml:id="w5884" lemma="year" pos="NOUN" msd="Number=Plur" join="right">years</w>
<pc xml:id="w5885" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w5872 #w5871"/>
<link ana="ud-syn:nsubj" target="#w5873 #w5872"/>
<link ana="ud-syn:root" target="#letter5.5 #w5873"/>
<link ana="ud-syn:case" target="#w5875 #w5874"/>
<link ana="ud-syn:obl" target="#w5873 #w5875"/>
<link ana="ud-syn:punct" target="#w5880 #w5876"/>
<link ana="ud-syn:cc" target="#w5880 #w5877"/>
<link ana="ud-syn:nsubj" target="#w5880 #w5878"/>
<link ana="ud-syn:aux" target="#w5880 #w5879"/>
<link ana="ud-syn:conj" target="#w5873 #w5880"/>
<link ana="ud-syn:obj" target="#w5880 #w5881"/>
<link ana="ud-syn:case" target="#w5884 #w5882"/>
<link ana="ud-syn:nummod" target="#w5884 #w5883"/>
<link ana="ud-syn:obl" target="#w5880 #w5884"/>
<link ana="ud-syn:punct" target="#w5873 #w5885"/>
</linkGrp>
</s>
<s xml:id="letter5.6">
<w xml:id="w5886" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w5887" lemma="key" pos="NOUN" msd="Number=Sing">key</w>
<w xml:id="w5888" lemma="to" pos="ADP">to</w>
<w xml:id="w5889" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5890" lemma="shed" pos="NOUN" msd="Number=Sing">shed</w>
<w xml:id="w5891" lemma="hang" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">hangs</w>
<w xml:id="w5892" lemma="behind" pos="ADP">behind</w>
<w xml:id="w5893" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5894" lemma="clock" pos="NOUN" msd="Number=Sing" join="right">clock</w>
<pc xml:id="w5895" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w5887 #w5886"/>
<link ana="ud-syn:nsubj" target="#w5891 #w5887"/>
<link ana="ud-syn:case" target="#w5890 #w5888"/>
<link ana="ud-syn:det" target="#w5890 #w5889"/>
<link ana="ud-syn:nmod" target="#w5887 #w5890"/>
<link ana="ud-syn:root" target="#letter5.6 #w5891"/>
<link ana="ud-syn:case" target="#w5894 #w5892"/>
<link ana="ud-syn:det" target="#w5894 #w5893"/>
<link ana="ud-syn:obl" target="#w5891 #w5894"/>
<link ana="ud-syn:punct" target="#w5891 #w5895"/>
</linkGrp>
</s>
<s xml:id="letter5.7">
<w xml:id="w5896" lemma="Edith" pos="PROPN" msd="Number=Sing" join="right">Edith</w>
<pc xml:id="w5897" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5898" lemma="who" pos="PRON" msd="PronType=Rel">who</w>
<w xml:id="w5899" lemma="live" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">lives</w>
<w xml:id="w5900" lemma="across" pos="ADP">across</w>
<w xml:id="w5901" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5902" lemma="road" pos="NOUN" msd="Number=Sing" join="right">road</w>
<pc xml:id="w5903" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5904" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w5905" lemma="bring" pos="VERB" msd="VerbForm=Inf">bring</w>
<w xml:id="w5906" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
<w xml:id="w5907" lemma="egg" pos="NOUN" msd="Number=Plur">eggs</w>
<w xml:id="w5908" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5909" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w5910" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
<w xml:id="w5911" lemma="take" pos="VERB" msd="VerbForm=Inf">take</w>
<w xml:id="w5912" lemma="any" pos="DET" msd="PronType=Ind">any</w>
<w xml:id="w5913" lemma="money" pos="NOUN" msd="Number=Sing">money</w>
<w xml:id="w5914" lemma="for" pos="ADP">for</w>
<w xml:id="w5915" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs" join="right">them</w>
<pc xml:id="w5916" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5905 #w5896"/>
<link ana="ud-syn:punct" target="#w5899 #w5897"/>
<link ana="ud-syn:nsubj" target="#w5899 #w5898"/>
<link ana="ud-syn:acl_relcl" target="#w5896 #w5899"/>
<link ana="ud-syn:case" target="#w5902 #w5900"/>
<link ana="ud-syn:det" target="#w5902 #w5901"/>
<link ana="ud-syn:obl" target="#w5899 #w5902"/>
<link ana="ud-syn:punct" target="#w5899 #w5903"/>
<link ana="ud-syn:aux" target="#w5905 #w5904"/>
<link ana="ud-syn:root" target="#letter5.7 #w5905"/>
<link ana="ud-syn:iobj" target="#w5905 #w5906"/>
<link ana="ud-syn:obj" target="#w5905 #w5907"/>
<link ana="ud-syn:cc" target="#w5911 #w5908"/>
<link ana="ud-syn:aux" target="#w5911 #w5909"/>
<link ana="ud-syn:advmod" target="#w5911 #w5910"/>
<link ana="ud-syn:conj" target="#w5905 #w5911"/>
<link ana="ud-syn:det" target="#w5913 #w5912"/>
<link ana="ud-syn:obj" target="#w5911 #w5913"/>
<link ana="ud-syn:case" target="#w5915 #w5914"/>
<link ana="ud-syn:obl" target="#w5911 #w5915"/>
<link ana="ud-syn:punct" target="#w5905 #w5916"/>
</linkGrp>
</s>
</p>
<p>
<s xml:id="letter5.8">
<w xml:id="w5917" lemma="please" pos="INTJ">Please</w>
<w xml:id="w5918" lemma="do" pos="AUX" msd="Mood=Imp|VerbForm=Fin" join="right">do</w>
<w xml:id="w5919" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
<w xml:id="w5920" lemma="cut" pos="VERB" msd="VerbForm=Inf">cut</w>
<w xml:id="w5921" lemma="down" pos="ADP">down</w>
<w xml:id="w5922" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5923" lemma="rose" pos="NOUN" msd="Number=Sing">rose</w>
<w xml:id="w5924" lemma="by" pos="ADP">by</w>
<w xml:id="w5925" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5926" lemma="gate" pos="NOUN" msd="Number=Sing" join="right">gate</w>
<pc xml:id="w5927" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:discourse" target="#w5920 #w5917"/>
<link ana="ud-syn:aux" target="#w5920 #w5918"/>
<link ana="ud-syn:advmod" target="#w5920 #w5919"/>
<link ana="ud-syn:root" target="#letter5.8 #w5920"/>
<link ana="ud-syn:compound_prt" target="#w5920 #w5921"/>
<link ana="ud-syn:det" target="#w5923 #w5922"/>
<link ana="ud-syn:obj" target="#w5920 #w5923"/>
<link ana="ud-syn:case" target="#w5926 #w5924"/>
<link ana="ud-syn:det" target="#w5926 #w5925"/>
<link ana="ud-syn:nmod" target="#w5923 #w5926"/>
<link ana="ud-syn:punct" target="#w5920 #w5927"/>
</linkGrp>
</s>
<s xml:id="letter5.9">
<w xml:id="w5928" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">It</w>
<w xml:id="w5929" lemma="look" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">looks</w>
<w xml:id="w5930" lemma="dead" pos="ADJ" msd="Degree=Pos">dead</w>
<w xml:id="w5931" lemma="until" pos="ADP">until</w>
<w xml:id="w5932" lemma="May" pos="PROPN" msd="Number=Sing" join="right">May</w>
<pc xml:id="w5933" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5934" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5935" lemma="then" pos="ADV" msd="PronType=Dem">then</w>
<w xml:id="w5936" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
<w xml:id="w5937" lemma="cover" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">covers</w>
<w xml:id="w5938" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5939" lemma="whole" pos="ADJ" msd="Degree=Pos">whole</w>
<w xml:id="w5940" lemma="wall" pos="NOUN" msd="Number=Sing" join="right">wall</w>
<pc xml:id="w5941" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5929 #w5928"/>
<link ana="ud-syn:root" target="#letter5.9 #w5929"/>
<link ana="ud-syn:xcomp" target="#w5929 #w5930"/>
<link ana="ud-syn:case" target="#w5932 #w5931"/>
<link ana="ud-syn:obl" target="#w5929 #w5932"/>
<link ana="ud-syn:punct" target="#w5937 #w5933"/>
<link ana="ud-syn:cc" target="#w5937 #w5934"/>
<link ana="ud-syn:advmod" target="#w5937 #w5935"/>
<link ana="ud-syn:nsubj" target="#w5937 #w5936"/>
<link ana="ud-syn:conj" target="#w5929 #w5937"/>
<link ana="ud-syn:det" target="#w5940 #w5938"/>
<link ana="ud-syn:amod" target="#w5940 #w5939"/>
<link ana="ud-syn:obj" target="#w5937 #w5940"/>
<link ana="ud-syn:punct" target="#w5929 #w5941"/>
</linkGrp>
</s>
<s xml:id="letter5.10">
<w xml:id="w5942" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
<w xml:id="w5943" lemma="mark" pos="NOUN" msd="Number=Plur">marks</w>
<w xml:id="w5944" lemma="on" pos="ADP">on</w>
<w xml:id="w5945" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5946" lemma="kitchen" pos="NOUN" msd="Number=Sing">kitchen</w>
<w xml:id="w5947" lemma="door" pos="NOUN" msd="Number=Sing">door</w>
<w xml:id="w5948" lemma="show" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">show</w>
<w xml:id="w5949" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
<w xml:id="w5950" lemma="height" pos="NOUN" msd="Number=Plur">heights</w>
<w xml:id="w5951" lemma="of" pos="ADP">of</w>
<w xml:id="w5952" lemma="our" pos="PRON" msd="Case=Gen|Number=Plur|Person=1|Poss=Yes|PronType=Prs">our</w>
<w xml:id="w5953" lemma="child" pos="NOUN" msd="Number=Plur" join="right">children</w>
<pc xml:id="w5954" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:det" target="#w5943 #w5942"/>
<link ana="ud-syn:nsubj" target="#w5948 #w5943"/>
<link ana="ud-syn:case" target="#w5947 #w5944"/>
<link ana="ud-syn:det" target="#w5947 #w5945"/>
<link ana="ud-syn:compound" target="#w5947 #w5946"/>
<link ana="ud-syn:nmod" target="#w5943 #w5947"/>
<link ana="ud-syn:root" target="#letter5.10 #w5948"/>
<link ana="ud-syn:det" target="#w5950 #w5949"/>
<link ana="ud-syn:obj" target="#w5948 #w5950"/>
<link ana="ud-syn:case" target="#w5953 #w5951"/>
<link ana="ud-syn:nmod_poss" target="#w5953 #w5952"/>
<link ana="ud-syn:nmod" target="#w5950 #w5953"/>
<link ana="ud-syn:punct" target="#w5948 #w5954"/>
</linkGrp>
</s>
<s xml:id="letter5.11">
<w xml:id="w5955" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">You</w>
<w xml:id="w5956" lemma="may" pos="AUX" msd="VerbForm=Fin">may</w>
<w xml:id="w5957" lemma="paint" pos="VERB" msd="VerbForm=Inf">paint</w>
<w xml:id="w5958" lemma="over" pos="ADP">over</w>
<w xml:id="w5959" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs" join="right">them</w>
<pc xml:id="w5960" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5961" lemma="as" pos="SCONJ">as</w>
<w xml:id="w5962" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w5963" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
<w xml:id="w5964" lemma="make" pos="VERB" msd="Tense=Past|VerbForm=Part">made</w>
<w xml:id="w5965" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
<w xml:id="w5966" lemma="copy" pos="NOUN" msd="Number=Sing" join="right">copy</w>
<pc xml:id="w5967" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5957 #w5955"/>
<link ana="ud-syn:aux" target="#w5957 #w5956"/>
<link ana="ud-syn:root" target="#letter5.11 #w5957"/>
<link ana="ud-syn:case" target="#w5959 #w5958"/>
<link ana="ud-syn:obl" target="#w5957 #w5959"/>
<link ana="ud-syn:punct" target="#w5964 #w5960"/>
<link ana="ud-syn:mark" target="#w5964 #w5961"/>
<link ana="ud-syn:nsubj" target="#w5964 #w5962"/>
<link ana="ud-syn:aux" target="#w5964 #w5963"/>
<link ana="ud-syn:advcl" target="#w5957 #w5964"/>
<link ana="ud-syn:det" target="#w5966 #w5965"/>
<link ana="ud-syn:obj" target="#w5964 #w5966"/>
<link ana="ud-syn:punct" target="#w5957 #w5967"/>
</linkGrp>
</s>
<s xml:id="letter5.12">
<w xml:id="w5968" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
<w xml:id="w5969" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">were</w>
<w xml:id="w5970" lemma="very" pos="ADV">very</w>
<w xml:id="w5971" lemma="happy" pos="ADJ" msd="Degree=Pos">happy</w>
<w xml:id="w5972" lemma="here" pos="ADV" msd="PronType=Dem" join="right">here</w>
<pc xml:id="w5973" lemma="," pos="PUNCT">,</pc>
<w xml:id="w5974" lemma="and" pos="CCONJ">and</w>
<w xml:id="w5975" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
<w xml:id="w5976" lemma="hope" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">hope</w>
<w xml:id="w5977" lemma="that" pos="SCONJ">that</w>
<w xml:id="w5978" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
<w xml:id="w5979" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
<w xml:id="w5980" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
<w xml:id="w5981" lemma="happy" pos="ADJ" msd="Degree=Pos">happy</w>
<w xml:id="w5982" lemma="too" pos="ADV" join="right">too</w>
<pc xml:id="w5983" lemma="." pos="PUNCT">.</pc>
<linkGrp type="UD-SYN" targFunc="head argument">
<link ana="ud-syn:nsubj" target="#w5971 #w5968"/>
<link ana="ud-syn:cop" target="#w5971 #w5969"/>
<link ana="ud-syn:advmod" target="#w5971 #w5970"/>
<link ana="ud-syn:root" target="#letter5.12 #w5971"/>
<link ana="ud-syn:advmod" target="#w5971 #w5972"/>
<link ana="ud-syn:punct" target="#w5976 #w5973"/>
<link ana="ud-syn:cc" target="#w5976 #w5974"/>
<link ana="ud-syn:nsubj" target="#w5976 #w5975"/>
<link ana="ud-syn:conj" target="#w5971 #w5976"/>
<link ana="ud-syn:mark" target="#w5981 #w5977"/>
<link ana="ud-syn:nsubj" target="#w5981 #w5978"/>
<link ana="ud-syn:aux" target="#w5981 #w5979"/>
<link ana="ud-syn:cop" target="#w5981 #w5980"/>
<link ana="ud-syn:ccomp" target="#w5976 #w5981"/>
<link ana="ud-syn:advmod" target="#w5981 #w5982"/>
<link ana="ud-syn:punct" target="#w5971 #w5983"/>
</linkGrp>
</s>
</p>
</body>
</text>
</TEI>
</teiCorpus>
