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
      <fileDesc>
        <titleStmt>
          <title>Town goes back to work as the river falls</title>
        </titleStmt>
        <publicationStmt>
          <p>Distributed with corpusqa as sample data.</p>
        </publicationStmt>
        <sourceDesc>
          <p>Written for corpusqa.</p>
        </sourceDesc>
      </fileDesc>
      <profileDesc>
        <textClass>
          <keywords>
            <term type="genre">news</term>
          </keywords>
        </textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="en">
      <body>
        <p>
          <s xml:id="news.1">
            <w xml:id="news.1.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="news.1.2" lemma="river" pos="NOUN" msd="Number=Sing">river</w>
            <w xml:id="news.1.3" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
            <w xml:id="news.1.4" lemma="run" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">runs</w>
            <w xml:id="news.1.5" lemma="through" pos="ADP">through</w>
            <w xml:id="news.1.6" lemma="Alder" pos="PROPN" msd="Number=Sing">Alder</w>
            <w xml:id="news.1.7" lemma="Ford" pos="PROPN" msd="Number=Sing">Ford</w>
            <w xml:id="news.1.8" lemma="fall" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">fell</w>
            <w xml:id="news.1.9" lemma="on" pos="ADP">on</w>
            <w xml:id="news.1.10" lemma="Monday" pos="PROPN" msd="Number=Sing">Monday</w>
            <w xml:id="news.1.11" lemma="after" pos="ADP">after</w>
            <w xml:id="news.1.12" lemma="three" pos="NUM" msd="NumForm=Word|NumType=Card">three</w>
            <w xml:id="news.1.13" lemma="day" pos="NOUN" msd="Number=Plur">days</w>
            <w xml:id="news.1.14" lemma="of" pos="ADP">of</w>
            <w xml:id="news.1.15" lemma="heavy" pos="ADJ" msd="Degree=Pos">heavy</w>
            <w xml:id="news.1.16" lemma="rain" pos="NOUN" msd="Number=Sing" join="right">rain</w>
            <pc xml:id="news.1.17" lemma="," pos="PUNCT">,</pc>
            <w xml:id="news.1.18" lemma="and" pos="CCONJ">and</w>
            <w xml:id="news.1.19" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.1.20" lemma="town" pos="NOUN" msd="Number=Sing">town</w>
            <w xml:id="news.1.21" lemma="go" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">went</w>
            <w xml:id="news.1.22" lemma="back" pos="ADV">back</w>
            <w xml:id="news.1.23" lemma="to" pos="PART">to</w>
            <w xml:id="news.1.24" lemma="work" pos="VERB" msd="VerbForm=Inf" join="right">work</w>
            <pc xml:id="news.1.25" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#news.1.2 #news.1.1"/>
              <link ana="ud-syn:nsubj" target="#news.1.8 #news.1.2"/>
              <link ana="ud-syn:nsubj" target="#news.1.4 #news.1.3"/>
              <link ana="ud-syn:acl" target="#news.1.2 #news.1.4"/>
              <link ana="ud-syn:case" target="#news.1.7 #news.1.5"/>
              <link ana="ud-syn:compound" target="#news.1.7 #news.1.6"/>
              <link ana="ud-syn:obl" target="#news.1.4 #news.1.7"/>
              <link ana="ud-syn:root" target="#news.1 #news.1.8"/>
              <link ana="ud-syn:case" target="#news.1.10 #news.1.9"/>
              <link ana="ud-syn:obl" target="#news.1.8 #news.1.10"/>
              <link ana="ud-syn:case" target="#news.1.13 #news.1.11"/>
              <link ana="ud-syn:nummod" target="#news.1.13 #news.1.12"/>
              <link ana="ud-syn:obl" target="#news.1.8 #news.1.13"/>
              <link ana="ud-syn:case" target="#news.1.16 #news.1.14"/>
              <link ana="ud-syn:amod" target="#news.1.16 #news.1.15"/>
              <link ana="ud-syn:obl" target="#news.1.8 #news.1.16"/>
              <link ana="ud-syn:punct" target="#news.1.21 #news.1.17"/>
              <link ana="ud-syn:cc" target="#news.1.21 #news.1.18"/>
              <link ana="ud-syn:det" target="#news.1.20 #news.1.19"/>
              <link ana="ud-syn:nsubj" target="#news.1.21 #news.1.20"/>
              <link ana="ud-syn:conj" target="#news.1.8 #news.1.21"/>
              <link ana="ud-syn:advmod" target="#news.1.21 #news.1.22"/>
              <link ana="ud-syn:mark" target="#news.1.24 #news.1.23"/>
              <link ana="ud-syn:advcl" target="#news.1.21 #news.1.24"/>
              <link ana="ud-syn:punct" target="#news.1.8 #news.1.25"/>
            </linkGrp>
          </s>
          <s xml:id="news.2">
            <w xml:id="news.2.1" lemma="engineer" pos="NOUN" msd="Number=Plur">Engineers</w>
            <w xml:id="news.2.2" lemma="say" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">said</w>
            <w xml:id="news.2.3" lemma="that" pos="SCONJ">that</w>
            <w xml:id="news.2.4" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.2.5" lemma="water" pos="NOUN" msd="Number=Sing">water</w>
            <w xml:id="news.2.6" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="news.2.7" lemma="cut" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">cut</w>
            <w xml:id="news.2.8" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
            <w xml:id="news.2.9" lemma="road" pos="NOUN" msd="Number=Plur">roads</w>
            <w xml:id="news.2.10" lemma="and" pos="CCONJ">and</w>
            <w xml:id="news.2.11" lemma="damaged" pos="ADJ" msd="Degree=Pos">damaged</w>
            <w xml:id="news.2.12" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.2.13" lemma="basis" pos="NOUN" msd="Number=Plur">bases</w>
            <w xml:id="news.2.14" lemma="of" pos="ADP">of</w>
            <w xml:id="news.2.15" lemma="several" pos="ADJ" msd="Degree=Pos">several</w>
            <w xml:id="news.2.16" lemma="lamp" pos="NOUN" msd="Number=Sing">lamp</w>
            <w xml:id="news.2.17" lemma="post" pos="NOUN" msd="Number=Plur" join="right">posts</w>
            <pc xml:id="news.2.18" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#news.2.2 #news.2.1"/>
              <link ana="ud-syn:root" target="#news.2 #news.2.2"/>
              <link ana="ud-syn:mark" target="#news.2.7 #news.2.3"/>
              <link ana="ud-syn:det" target="#news.2.5 #news.2.4"/>
              <link ana="ud-syn:nsubj" target="#news.2.7 #news.2.5"/>
              <link ana="ud-syn:aux" target="#news.2.7 #news.2.6"/>
              <link ana="ud-syn:ccomp" target="#news.2.2 #news.2.7"/>
              <link ana="ud-syn:nummod" target="#news.2.9 #news.2.8"/>
              <link ana="ud-syn:obj" target="#news.2.7 #news.2.9"/>
              <link ana="ud-syn:cc" target="#news.2.11 #news.2.10"/>
              <link ana="ud-syn:conj" target="#news.2.7 #news.2.11"/>
              <link ana="ud-syn:det" target="#news.2.13 #news.2.12"/>
              <link ana="ud-syn:obj" target="#news.2.11 #news.2.13"/>
              <link ana="ud-syn:case" target="#news.2.17 #news.2.14"/>
              <link ana="ud-syn:amod" target="#news.2.16 #news.2.15"/>
              <link ana="ud-syn:compound" target="#news.2.17 #news.2.16"/>
              <link ana="ud-syn:obl" target="#news.2.7 #news.2.17"/>
              <link ana="ud-syn:punct" target="#news.2.2 #news.2.18"/>
            </linkGrp>
          </s>
          <s xml:id="news.3">
            <w xml:id="news.3.1" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
            <w xml:id="news.3.2" lemma="find" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">found</w>
            <w xml:id="news.3.3" lemma="no" pos="DET" msd="PronType=Neg">no</w>
            <w xml:id="news.3.4" lemma="crack" pos="NOUN" msd="Number=Plur">cracks</w>
            <w xml:id="news.3.5" lemma="in" pos="ADP">in</w>
            <w xml:id="news.3.6" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.3.7" lemma="bridge" pos="NOUN" msd="Number=Sing" join="right">bridge</w>
            <pc xml:id="news.3.8" lemma="," pos="PUNCT">,</pc>
            <w xml:id="news.3.9" lemma="but" pos="CCONJ">but</w>
            <w xml:id="news.3.10" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="news.3.11" lemma="willow" pos="NOUN" msd="Number=Sing">willow</w>
            <w xml:id="news.3.12" lemma="still" pos="ADV">still</w>
            <w xml:id="news.3.13" lemma="lay" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lay</w>
            <w xml:id="news.3.14" lemma="across" pos="ADP">across</w>
            <w xml:id="news.3.15" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.3.16" lemma="path" pos="NOUN" msd="Number=Sing">path</w>
            <w xml:id="news.3.17" lemma="to" pos="ADP">to</w>
            <w xml:id="news.3.18" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.3.19" lemma="school" pos="NOUN" msd="Number=Sing" join="right">school</w>
            <pc xml:id="news.3.20" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#news.3.2 #news.3.1"/>
              <link ana="ud-syn:root" target="#news.3 #news.3.2"/>
              <link ana="ud-syn:det" target="#news.3.4 #news.3.3"/>
              <link ana="ud-syn:obj" target="#news.3.2 #news.3.4"/>
              <link ana="ud-syn:case" target="#news.3.7 #news.3.5"/>
              <link ana="ud-syn:det" target="#news.3.7 #news.3.6"/>
              <link ana="ud-syn:nmod" target="#news.3.4 #news.3.7"/>
              <link ana="ud-syn:punct" target="#news.3.13 #news.3.8"/>
              <link ana="ud-syn:cc" target="#news.3.13 #news.3.9"/>
              <link ana="ud-syn:det" target="#news.3.11 #news.3.10"/>
              <link ana="ud-syn:nsubj" target="#news.3.13 #news.3.11"/>
              <link ana="ud-syn:advmod" target="#news.3.11 #news.3.12"/>
              <link ana="ud-syn:conj" target="#news.3.2 #news.3.13"/>
              <link ana="ud-syn:case" target="#news.3.16 #news.3.14"/>
              <link ana="ud-syn:det" target="#news.3.16 #news.3.15"/>
              <link ana="ud-syn:obl" target="#news.3.2 #news.3.16"/>
              <link ana="ud-syn:case" target="#news.3.19 #news.3.17"/>
              <link ana="ud-syn:det" target="#news.3.19 #news.3.18"/>
              <link ana="ud-syn:nmod" target="#news.3.16 #news.3.19"/>
              <link ana="ud-syn:punct" target="#news.3.2 #news.3.20"/>
            </linkGrp>
          </s>
          <s xml:id="news.4">
            <w xml:id="news.4.1" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
            <w xml:id="news.4.2" lemma="crew" pos="NOUN" msd="Number=Sing">crew</w>
            <w xml:id="news.4.3" lemma="with" pos="ADP">with</w>
            <w xml:id="news.4.4" lemma="axis" pos="NOUN" msd="Number=Plur">axes</w>
            <w xml:id="news.4.5" lemma="and" pos="CCONJ">and</w>
            <w xml:id="news.4.6" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="news.4.7" lemma="chain" pos="NOUN" msd="Number=Sing">chain</w>
            <w xml:id="news.4.8" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">saw</w>
            <w xml:id="news.4.9" lemma="cut" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">cut</w>
            <w xml:id="news.4.10" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="news.4.11" lemma="into" pos="ADP">into</w>
            <w xml:id="news.4.12" lemma="log" pos="NOUN" msd="Number=Plur">logs</w>
            <w xml:id="news.4.13" lemma="before" pos="ADP">before</w>
            <w xml:id="news.4.14" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.4.15" lemma="light" pos="NOUN" msd="Number=Sing">light</w>
            <w xml:id="news.4.16" lemma="fail" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">failed</w>
            <pc xml:id="news.4.17" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#news.4.2 #news.4.1"/>
              <link ana="ud-syn:nsubj" target="#news.4.9 #news.4.2"/>
              <link ana="ud-syn:case" target="#news.4.4 #news.4.3"/>
              <link ana="ud-syn:nmod" target="#news.4.2 #news.4.4"/>
              <link ana="ud-syn:cc" target="#news.4.8 #news.4.5"/>
              <link ana="ud-syn:det" target="#news.4.7 #news.4.6"/>
              <link ana="ud-syn:compound" target="#news.4.8 #news.4.7"/>
              <link ana="ud-syn:conj" target="#news.4.4 #news.4.8"/>
              <link ana="ud-syn:root" target="#news.4 #news.4.9"/>
              <link ana="ud-syn:obj" target="#news.4.9 #news.4.10"/>
              <link ana="ud-syn:case" target="#news.4.12 #news.4.11"/>
              <link ana="ud-syn:obl" target="#news.4.9 #news.4.12"/>
              <link ana="ud-syn:case" target="#news.4.16 #news.4.13"/>
              <link ana="ud-syn:det" target="#news.4.15 #news.4.14"/>
              <link ana="ud-syn:nsubj" target="#news.4.16 #news.4.15"/>
              <link ana="ud-syn:acl" target="#news.4.12 #news.4.16"/>
              <link ana="ud-syn:punct" target="#news.4.9 #news.4.17"/>
            </linkGrp>
          </s>
          <s xml:id="news.5">
            <w xml:id="news.5.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="news.5.2" lemma="council" pos="NOUN" msd="Number=Sing">council</w>
            <w xml:id="news.5.3" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="news.5.4" lemma="fall" pos="VERB" msd="VerbForm=Inf">fell</w>
            <w xml:id="news.5.5" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
            <w xml:id="news.5.6" lemma="other" pos="ADJ" msd="Degree=Pos">other</w>
            <w xml:id="news.5.7" lemma="tree" pos="NOUN" msd="Number=Plur">trees</w>
            <w xml:id="news.5.8" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
            <w xml:id="news.5.9" lemma="lean" pos="ADJ" msd="Degree=Pos">lean</w>
            <w xml:id="news.5.10" lemma="over" pos="ADP">over</w>
            <w xml:id="news.5.11" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.5.12" lemma="bank" pos="NOUN" msd="Number=Sing" join="right">bank</w>
            <pc xml:id="news.5.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#news.5.2 #news.5.1"/>
              <link ana="ud-syn:nsubj" target="#news.5.4 #news.5.2"/>
              <link ana="ud-syn:aux" target="#news.5.4 #news.5.3"/>
              <link ana="ud-syn:root" target="#news.5 #news.5.4"/>
              <link ana="ud-syn:nummod" target="#news.5.7 #news.5.5"/>
              <link ana="ud-syn:amod" target="#news.5.7 #news.5.6"/>
              <link ana="ud-syn:obj" target="#news.5.4 #news.5.7"/>
              <link ana="ud-syn:nsubj" target="#news.5.9 #news.5.8"/>
              <link ana="ud-syn:acl_relcl" target="#news.5.7 #news.5.9"/>
              <link ana="ud-syn:case" target="#news.5.12 #news.5.10"/>
              <link ana="ud-syn:det" target="#news.5.12 #news.5.11"/>
              <link ana="ud-syn:obl" target="#news.5.4 #news.5.12"/>
              <link ana="ud-syn:punct" target="#news.5.4 #news.5.13"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="news.6">
            <w xml:id="news.6.1" lemma="at" pos="ADP">At</w>
            <w xml:id="news.6.2" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.6.3" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
            <w xml:id="news.6.4" lemma="mill" pos="NOUN" msd="Number=Sing" join="right">mill</w>
            <pc xml:id="news.6.5" lemma="," pos="PUNCT">,</pc>
            <w xml:id="news.6.6" lemma="volunteer" pos="NOUN" msd="Number=Plur">volunteers</w>
            <w xml:id="news.6.7" lemma="work" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">worked</w>
            <w xml:id="news.6.8" lemma="round" pos="ADV">round</w>
            <w xml:id="news.6.9" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.6.10" lemma="clock" pos="NOUN" msd="Number=Sing">clock</w>
            <w xml:id="news.6.11" lemma="to" pos="PART">to</w>
            <w xml:id="news.6.12" lemma="lay" pos="VERB" msd="VerbForm=Inf">lay</w>
            <w xml:id="news.6.13" lemma="sandbag" pos="NOUN" msd="Number=Plur">sandbags</w>
            <w xml:id="news.6.14" lemma="along" pos="ADP">along</w>
            <w xml:id="news.6.15" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.6.16" lemma="back" pos="ADJ" msd="Degree=Pos">back</w>
            <w xml:id="news.6.17" lemma="wall" pos="NOUN" msd="Number=Sing" join="right">wall</w>
            <pc xml:id="news.6.18" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:case" target="#news.6.4 #news.6.1"/>
              <link ana="ud-syn:det" target="#news.6.4 #news.6.2"/>
              <link ana="ud-syn:amod" target="#news.6.4 #news.6.3"/>
              <link ana="ud-syn:obl" target="#news.6.7 #news.6.4"/>
              <link ana="ud-syn:punct" target="#news.6.4 #news.6.5"/>
              <link ana="ud-syn:nsubj" target="#news.6.7 #news.6.6"/>
              <link ana="ud-syn:root" target="#news.6 #news.6.7"/>
              <link ana="ud-syn:advmod" target="#news.6.7 #news.6.8"/>
              <link ana="ud-syn:det" target="#news.6.10 #news.6.9"/>
              <link ana="ud-syn:obl" target="#news.6.7 #news.6.10"/>
              <link ana="ud-syn:mark" target="#news.6.12 #news.6.11"/>
              <link ana="ud-syn:acl" target="#news.6.10 #news.6.12"/>
              <link ana="ud-syn:obj" target="#news.6.12 #news.6.13"/>
              <link ana="ud-syn:case" target="#news.6.17 #news.6.14"/>
              <link ana="ud-syn:det" target="#news.6.17 #news.6.15"/>
              <link ana="ud-syn:amod" target="#news.6.17 #news.6.16"/>
              <link ana="ud-syn:nmod" target="#news.6.13 #news.6.17"/>
              <link ana="ud-syn:punct" target="#news.6.7 #news.6.18"/>
            </linkGrp>
          </s>
          <s xml:id="news.7">
            <w xml:id="news.7.1" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
            <w xml:id="news.7.2" lemma="have" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="news.7.3" lemma="no" pos="DET" msd="PronType=Neg">no</w>
            <w xml:id="news.7.4" lemma="power" pos="NOUN" msd="Number=Sing" join="right">power</w>
            <pc xml:id="news.7.5" lemma="," pos="PUNCT">,</pc>
            <w xml:id="news.7.6" lemma="so" pos="ADV">so</w>
            <w xml:id="news.7.7" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
            <w xml:id="news.7.8" lemma="make" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">made</w>
            <w xml:id="news.7.9" lemma="tea" pos="NOUN" msd="Number=Sing">tea</w>
            <w xml:id="news.7.10" lemma="on" pos="ADP">on</w>
            <w xml:id="news.7.11" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="news.7.12" lemma="camp" pos="VERB" msd="VerbForm=Ger">camping</w>
            <w xml:id="news.7.13" lemma="stove" pos="NOUN" msd="Number=Sing">stove</w>
            <w xml:id="news.7.14" lemma="and" pos="CCONJ">and</w>
            <w xml:id="news.7.15" lemma="pass" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">passed</w>
            <w xml:id="news.7.16" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="news.7.17" lemma="round" pos="ADV" join="right">round</w>
            <pc xml:id="news.7.18" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#news.7.2 #news.7.1"/>
              <link ana="ud-syn:root" target="#news.7 #news.7.2"/>
              <link ana="ud-syn:det" target="#news.7.4 #news.7.3"/>
              <link ana="ud-syn:obj" target="#news.7.2 #news.7.4"/>
              <link ana="ud-syn:punct" target="#news.7.8 #news.7.5"/>
              <link ana="ud-syn:advmod" target="#news.7.8 #news.7.6"/>
              <link ana="ud-syn:nsubj" target="#news.7.8 #news.7.7"/>
              <link ana="ud-syn:parataxis" target="#news.7.2 #news.7.8"/>
              <link ana="ud-syn:obj" target="#news.7.8 #news.7.9"/>
              <link ana="ud-syn:case" target="#news.7.13 #news.7.10"/>
              <link ana="ud-syn:det" target="#news.7.13 #news.7.11"/>
              <link ana="ud-syn:amod" target="#news.7.13 #news.7.12"/>
              <link ana="ud-syn:nmod" target="#news.7.9 #news.7.13"/>
              <link ana="ud-syn:cc" target="#news.7.15 #news.7.14"/>
              <link ana="ud-syn:conj" target="#news.7.8 #news.7.15"/>
              <link ana="ud-syn:obj" target="#news.7.15 #news.7.16"/>
              <link ana="ud-syn:advmod" target="#news.7.15 #news.7.17"/>
              <link ana="ud-syn:punct" target="#news.7.2 #news.7.18"/>
            </linkGrp>
          </s>
          <s xml:id="news.8">
            <pc xml:id="news.8.1" lemma="&quot;" pos="PUNCT" join="right">"</pc>
            <w xml:id="news.8.2" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">It</w>
            <w xml:id="news.8.3" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
            <w xml:id="news.8.4" lemma="be" pos="AUX" msd="Tense=Past|VerbForm=Part">been</w>
            <w xml:id="news.8.5" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="news.8.6" lemma="long" pos="ADJ" msd="Degree=Pos">long</w>
            <w xml:id="news.8.7" lemma="week" pos="NOUN" msd="Number=Sing" join="right">week</w>
            <pc xml:id="news.8.8" lemma="," pos="PUNCT" join="right">,</pc>
            <pc xml:id="news.8.9" lemma="&quot;" pos="PUNCT">"</pc>
            <w xml:id="news.8.10" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.8.11" lemma="mayor" pos="NOUN" msd="Number=Sing">mayor</w>
            <w xml:id="news.8.12" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
            <w xml:id="news.8.13" lemma="as" pos="SCONJ">as</w>
            <w xml:id="news.8.14" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="news.8.15" lemma="make" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">made</w>
            <w xml:id="news.8.16" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
            <w xml:id="news.8.17" lemma="morning" pos="NOUN" msd="Number=Sing">morning</w>
            <w xml:id="news.8.18" lemma="round" pos="NOUN" msd="Number=Sing">round</w>
            <w xml:id="news.8.19" lemma="of" pos="ADP">of</w>
            <w xml:id="news.8.20" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.8.21" lemma="street" pos="NOUN" msd="Number=Plur" join="right">streets</w>
            <pc xml:id="news.8.22" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:punct" target="#news.8.7 #news.8.1"/>
              <link ana="ud-syn:nsubj" target="#news.8.7 #news.8.2"/>
              <link ana="ud-syn:aux" target="#news.8.7 #news.8.3"/>
              <link ana="ud-syn:cop" target="#news.8.7 #news.8.4"/>
              <link ana="ud-syn:det" target="#news.8.7 #news.8.5"/>
              <link ana="ud-syn:amod" target="#news.8.7 #news.8.6"/>
              <link ana="ud-syn:ccomp" target="#news.8.12 #news.8.7"/>
              <link ana="ud-syn:punct" target="#news.8.7 #news.8.8"/>
              <link ana="ud-syn:punct" target="#news.8.7 #news.8.9"/>
              <link ana="ud-syn:det" target="#news.8.11 #news.8.10"/>
              <link ana="ud-syn:nsubj" target="#news.8.12 #news.8.11"/>
              <link ana="ud-syn:root" target="#news.8 #news.8.12"/>
              <link ana="ud-syn:mark" target="#news.8.15 #news.8.13"/>
              <link ana="ud-syn:nsubj" target="#news.8.15 #news.8.14"/>
              <link ana="ud-syn:advcl" target="#news.8.12 #news.8.15"/>
              <link ana="ud-syn:nmod_poss" target="#news.8.18 #news.8.16"/>
              <link ana="ud-syn:compound" target="#news.8.18 #news.8.17"/>
              <link ana="ud-syn:obj" target="#news.8.15 #news.8.18"/>
              <link ana="ud-syn:case" target="#news.8.21 #news.8.19"/>
              <link ana="ud-syn:det" target="#news.8.21 #news.8.20"/>
              <link ana="ud-syn:nmod" target="#news.8.18 #news.8.21"/>
              <link ana="ud-syn:punct" target="#news.8.12 #news.8.22"/>
            </linkGrp>
          </s>
          <s xml:id="news.9">
            <pc xml:id="news.9.1" lemma="&quot;" pos="PUNCT" join="right">"</pc>
            <w xml:id="news.9.2" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
            <w xml:id="news.9.3" lemma="see" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">saw</w>
            <w xml:id="news.9.4" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.9.5" lemma="water" pos="NOUN" msd="Number=Sing">water</w>
            <w xml:id="news.9.6" lemma="rise" pos="NOUN" msd="Number=Sing" join="right">rise</w>
            <pc xml:id="news.9.7" lemma="," pos="PUNCT">,</pc>
            <w xml:id="news.9.8" lemma="and" pos="CCONJ">and</w>
            <w xml:id="news.9.9" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
            <w xml:id="news.9.10" lemma="put" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">put</w>
            <w xml:id="news.9.11" lemma="our" pos="PRON" msd="Case=Gen|Number=Plur|Person=1|Poss=Yes|PronType=Prs">our</w>
            <w xml:id="news.9.12" lemma="plan" pos="NOUN" msd="Number=Sing">plan</w>
            <w xml:id="news.9.13" lemma="to" pos="PART">to</w>
            <w xml:id="news.9.14" lemma="work" pos="VERB" msd="VerbForm=Inf" join="right">work</w>
            <pc xml:id="news.9.15" lemma="." pos="PUNCT" join="right">.</pc>
            <pc xml:id="news.9.16" lemma="&quot;" pos="PUNCT">"</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:punct" target="#news.9.3 #news.9.1"/>
              <link ana="ud-syn:nsubj" target="#news.9.3 #news.9.2"/>
              <link ana="ud-syn:root" target="#news.9 #news.9.3"/>
              <link ana="ud-syn:det" target="#news.9.5 #news.9.4"/>
              <link ana="ud-syn:obj" target="#news.9.3 #news.9.5"/>
              <link ana="ud-syn:obj" target="#news.9.3 #news.9.6"/>
              <link ana="ud-syn:punct" target="#news.9.10 #news.9.7"/>
              <link ana="ud-syn:cc" target="#news.9.10 #news.9.8"/>
              <link ana="ud-syn:nsubj" target="#news.9.10 #news.9.9"/>
              <link ana="ud-syn:conj" target="#news.9.3 #news.9.10"/>
              <link ana="ud-syn:nmod_poss" target="#news.9.12 #news.9.11"/>
              <link ana="ud-syn:obj" target="#news.9.10 #news.9.12"/>
              <link ana="ud-syn:mark" target="#news.9.14 #news.9.13"/>
              <link ana="ud-syn:acl" target="#news.9.12 #news.9.14"/>
              <link ana="ud-syn:punct" target="#news.9.3 #news.9.15"/>
              <link ana="ud-syn:punct" target="#news.9.3 #news.9.16"/>
            </linkGrp>
          </s>
          <s xml:id="news.10">
            <w xml:id="news.10.1" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">One</w>
            <w xml:id="news.10.2" lemma="farmer" pos="NOUN" msd="Number=Sing">farmer</w>
            <w xml:id="news.10.3" lemma="move" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">moved</w>
            <w xml:id="news.10.4" lemma="sixty" pos="NUM" msd="NumForm=Word|NumType=Card">sixty</w>
            <w xml:id="news.10.5" lemma="sheep" pos="NOUN" msd="Number=Sing">sheep</w>
            <w xml:id="news.10.6" lemma="to" pos="ADP">to</w>
            <w xml:id="news.10.7" lemma="high" pos="ADJ" msd="Degree=Cmp">higher</w>
            <w xml:id="news.10.8" lemma="ground" pos="NOUN" msd="Number=Sing">ground</w>
            <w xml:id="news.10.9" lemma="by" pos="ADP">by</w>
            <w xml:id="news.10.10" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.10.11" lemma="light" pos="NOUN" msd="Number=Sing">light</w>
            <w xml:id="news.10.12" lemma="of" pos="ADP">of</w>
            <w xml:id="news.10.13" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
            <w xml:id="news.10.14" lemma="tractor" pos="NOUN" msd="Number=Sing" join="right">tractor</w>
            <pc xml:id="news.10.15" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nummod" target="#news.10.2 #news.10.1"/>
              <link ana="ud-syn:nsubj" target="#news.10.3 #news.10.2"/>
              <link ana="ud-syn:root" target="#news.10 #news.10.3"/>
              <link ana="ud-syn:nummod" target="#news.10.5 #news.10.4"/>
              <link ana="ud-syn:obj" target="#news.10.3 #news.10.5"/>
              <link ana="ud-syn:case" target="#news.10.8 #news.10.6"/>
              <link ana="ud-syn:amod" target="#news.10.8 #news.10.7"/>
              <link ana="ud-syn:nmod" target="#news.10.5 #news.10.8"/>
              <link ana="ud-syn:case" target="#news.10.11 #news.10.9"/>
              <link ana="ud-syn:det" target="#news.10.11 #news.10.10"/>
              <link ana="ud-syn:obl" target="#news.10.3 #news.10.11"/>
              <link ana="ud-syn:case" target="#news.10.14 #news.10.12"/>
              <link ana="ud-syn:nmod_poss" target="#news.10.14 #news.10.13"/>
              <link ana="ud-syn:obl" target="#news.10.3 #news.10.14"/>
              <link ana="ud-syn:punct" target="#news.10.3 #news.10.15"/>
            </linkGrp>
          </s>
          <s xml:id="news.11">
            <w xml:id="news.11.1" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">A</w>
            <w xml:id="news.11.2" lemma="single" pos="ADJ" msd="Degree=Pos">single</w>
            <w xml:id="news.11.3" lemma="sheep" pos="NOUN" msd="Number=Sing">sheep</w>
            <w xml:id="news.11.4" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
            <w xml:id="news.11.5" lemma="leave" pos="VERB" msd="Tense=Past|VerbForm=Part">left</w>
            <w xml:id="news.11.6" lemma="behind" pos="ADP" join="right">behind</w>
            <pc xml:id="news.11.7" lemma="," pos="PUNCT">,</pc>
            <w xml:id="news.11.8" lemma="but" pos="CCONJ">but</w>
            <w xml:id="news.11.9" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="news.11.10" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
            <w xml:id="news.11.11" lemma="late" pos="ADV" msd="Degree=Cmp">later</w>
            <w xml:id="news.11.12" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">found</w>
            <w xml:id="news.11.13" lemma="on" pos="ADP">on</w>
            <w xml:id="news.11.14" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="news.11.15" lemma="shed" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">shed</w>
            <w xml:id="news.11.16" lemma="roof" pos="NOUN" msd="Number=Sing">roof</w>
            <w xml:id="news.11.17" lemma="with" pos="ADP">with</w>
            <w xml:id="news.11.18" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="news.11.19" lemma="slight" pos="ADJ" msd="Degree=Pos">slight</w>
            <w xml:id="news.11.20" lemma="wound" pos="NOUN" msd="Number=Sing">wound</w>
            <w xml:id="news.11.21" lemma="to" pos="ADP">to</w>
            <w xml:id="news.11.22" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">one</w>
            <w xml:id="news.11.23" lemma="leg" pos="NOUN" msd="Number=Sing" join="right">leg</w>
            <pc xml:id="news.11.24" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#news.11.3 #news.11.1"/>
              <link ana="ud-syn:amod" target="#news.11.3 #news.11.2"/>
              <link ana="ud-syn:nsubj_pass" target="#news.11.5 #news.11.3"/>
              <link ana="ud-syn:aux_pass" target="#news.11.5 #news.11.4"/>
              <link ana="ud-syn:root" target="#news.11 #news.11.5"/>
              <link ana="ud-syn:compound_prt" target="#news.11.5 #news.11.6"/>
              <link ana="ud-syn:punct" target="#news.11.12 #news.11.7"/>
              <link ana="ud-syn:cc" target="#news.11.12 #news.11.8"/>
              <link ana="ud-syn:nsubj" target="#news.11.12 #news.11.9"/>
              <link ana="ud-syn:aux_pass" target="#news.11.12 #news.11.10"/>
              <link ana="ud-syn:advmod" target="#news.11.12 #news.11.11"/>
              <link ana="ud-syn:conj" target="#news.11.5 #news.11.12"/>
              <link ana="ud-syn:case" target="#news.11.16 #news.11.13"/>
              <link ana="ud-syn:det" target="#news.11.16 #news.11.14"/>
              <link ana="ud-syn:amod" target="#news.11.16 #news.11.15"/>
              <link ana="ud-syn:obl" target="#news.11.5 #news.11.16"/>
              <link ana="ud-syn:case" target="#news.11.20 #news.11.17"/>
              <link ana="ud-syn:det" target="#news.11.20 #news.11.18"/>
              <link ana="ud-syn:amod" target="#news.11.20 #news.11.19"/>
              <link ana="ud-syn:nmod" target="#news.11.16 #news.11.20"/>
              <link ana="ud-syn:case" target="#news.11.23 #news.11.21"/>
              <link ana="ud-syn:nummod" target="#news.11.23 #news.11.22"/>
              <link ana="ud-syn:nmod" target="#news.11.20 #news.11.23"/>
              <link ana="ud-syn:punct" target="#news.11.5 #news.11.24"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="news.12">
            <w xml:id="news.12.1" lemma="resident" pos="NOUN" msd="Number=Plur">Residents</w>
            <w xml:id="news.12.2" lemma="now" pos="ADV" msd="PronType=Dem">now</w>
            <w xml:id="news.12.3" lemma="plan" pos="NOUN" msd="Number=Sing">plan</w>
            <w xml:id="news.12.4" lemma="to" pos="PART">to</w>
            <w xml:id="news.12.5" lemma="find" pos="VERB" msd="Tense=Past|VerbForm=Part">found</w>
            <w xml:id="news.12.6" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="news.12.7" lemma="trust" pos="NOUN" msd="Number=Sing">trust</w>
            <w xml:id="news.12.8" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
            <w xml:id="news.12.9" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="news.12.10" lemma="pay" pos="VERB" msd="VerbForm=Inf">pay</w>
            <w xml:id="news.12.11" lemma="for" pos="ADP">for</w>
            <w xml:id="news.12.12" lemma="repair" pos="NOUN" msd="Number=Sing">repair</w>
            <w xml:id="news.12.13" lemma="work" pos="VERB" msd="VerbForm=Inf" join="right">work</w>
            <pc xml:id="news.12.14" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#news.12.3 #news.12.1"/>
              <link ana="ud-syn:advmod" target="#news.12.3 #news.12.2"/>
              <link ana="ud-syn:root" target="#news.12 #news.12.3"/>
              <link ana="ud-syn:mark" target="#news.12.5 #news.12.4"/>
              <link ana="ud-syn:xcomp" target="#news.12.3 #news.12.5"/>
              <link ana="ud-syn:det" target="#news.12.7 #news.12.6"/>
              <link ana="ud-syn:obj" target="#news.12.5 #news.12.7"/>
              <link ana="ud-syn:nsubj" target="#news.12.10 #news.12.8"/>
              <link ana="ud-syn:aux" target="#news.12.10 #news.12.9"/>
              <link ana="ud-syn:ccomp" target="#news.12.5 #news.12.10"/>
              <link ana="ud-syn:case" target="#news.12.13 #news.12.11"/>
              <link ana="ud-syn:compound" target="#news.12.13 #news.12.12"/>
              <link ana="ud-syn:xcomp" target="#news.12.10 #news.12.13"/>
              <link ana="ud-syn:punct" target="#news.12.3 #news.12.14"/>
            </linkGrp>
          </s>
          <s xml:id="news.13">
            <w xml:id="news.13.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="news.13.2" lemma="council" pos="NOUN" msd="Number=Sing">council</w>
            <w xml:id="news.13.3" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
            <w xml:id="news.13.4" lemma="set" pos="VERB" msd="Tense=Past|VerbForm=Part">set</w>
            <w xml:id="news.13.5" lemma="aside" pos="ADV">aside</w>
            <w xml:id="news.13.6" lemma="money" pos="NOUN" msd="Number=Sing">money</w>
            <w xml:id="news.13.7" lemma="to" pos="PART">to</w>
            <w xml:id="news.13.8" lemma="back" pos="VERB" msd="VerbForm=Inf">back</w>
            <w xml:id="news.13.9" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.13.10" lemma="plan" pos="NOUN" msd="Number=Sing" join="right">plan</w>
            <pc xml:id="news.13.11" lemma="," pos="PUNCT">,</pc>
            <w xml:id="news.13.12" lemma="although" pos="SCONJ">although</w>
            <w xml:id="news.13.13" lemma="that" pos="DET" msd="Number=Sing|PronType=Dem">that</w>
            <w xml:id="news.13.14" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">leaves</w>
            <w xml:id="news.13.15" lemma="little" pos="ADJ" msd="Degree=Pos">little</w>
            <w xml:id="news.13.16" lemma="for" pos="ADP">for</w>
            <w xml:id="news.13.17" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.13.18" lemma="road" pos="NOUN" msd="Number=Plur" join="right">roads</w>
            <pc xml:id="news.13.19" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#news.13.2 #news.13.1"/>
              <link ana="ud-syn:nsubj" target="#news.13.4 #news.13.2"/>
              <link ana="ud-syn:aux" target="#news.13.4 #news.13.3"/>
              <link ana="ud-syn:root" target="#news.13 #news.13.4"/>
              <link ana="ud-syn:advmod" target="#news.13.6 #news.13.5"/>
              <link ana="ud-syn:obj" target="#news.13.4 #news.13.6"/>
              <link ana="ud-syn:mark" target="#news.13.8 #news.13.7"/>
              <link ana="ud-syn:acl" target="#news.13.6 #news.13.8"/>
              <link ana="ud-syn:det" target="#news.13.10 #news.13.9"/>
              <link ana="ud-syn:obj" target="#news.13.8 #news.13.10"/>
              <link ana="ud-syn:punct" target="#news.13.14 #news.13.11"/>
              <link ana="ud-syn:mark" target="#news.13.14 #news.13.12"/>
              <link ana="ud-syn:det" target="#news.13.14 #news.13.13"/>
              <link ana="ud-syn:acl" target="#news.13.10 #news.13.14"/>
              <link ana="ud-syn:obj" target="#news.13.14 #news.13.15"/>
              <link ana="ud-syn:case" target="#news.13.18 #news.13.16"/>
              <link ana="ud-syn:det" target="#news.13.18 #news.13.17"/>
              <link ana="ud-syn:obl" target="#news.13.14 #news.13.18"/>
              <link ana="ud-syn:punct" target="#news.13.4 #news.13.19"/>
            </linkGrp>
          </s>
          <s xml:id="news.14">
            <w xml:id="news.14.1" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">It</w>
            <w xml:id="news.14.2" lemma="base" pos="NOUN" msd="Number=Plur">bases</w>
            <w xml:id="news.14.3" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">its</w>
            <w xml:id="news.14.4" lemma="estimate" pos="NOUN" msd="Number=Sing">estimate</w>
            <w xml:id="news.14.5" lemma="on" pos="ADP">on</w>
            <w xml:id="news.14.6" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="news.14.7" lemma="report" pos="NOUN" msd="Number=Sing">report</w>
            <w xml:id="news.14.8" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
            <w xml:id="news.14.9" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
            <w xml:id="news.14.10" lemma="read" pos="VERB" msd="Tense=Past|VerbForm=Part">read</w>
            <w xml:id="news.14.11" lemma="to" pos="ADP">to</w>
            <w xml:id="news.14.12" lemma="member" pos="NOUN" msd="Number=Plur">members</w>
            <w xml:id="news.14.13" lemma="on" pos="ADP">on</w>
            <w xml:id="news.14.14" lemma="Tuesday" pos="PROPN" msd="Number=Sing" join="right">Tuesday</w>
            <pc xml:id="news.14.15" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#news.14.2 #news.14.1"/>
              <link ana="ud-syn:root" target="#news.14 #news.14.2"/>
              <link ana="ud-syn:nmod_poss" target="#news.14.4 #news.14.3"/>
              <link ana="ud-syn:obj" target="#news.14.2 #news.14.4"/>
              <link ana="ud-syn:case" target="#news.14.7 #news.14.5"/>
              <link ana="ud-syn:det" target="#news.14.7 #news.14.6"/>
              <link ana="ud-syn:obl" target="#news.14.2 #news.14.7"/>
              <link ana="ud-syn:nsubj_pass" target="#news.14.10 #news.14.8"/>
              <link ana="ud-syn:aux_pass" target="#news.14.10 #news.14.9"/>
              <link ana="ud-syn:acl_relcl" target="#news.14.7 #news.14.10"/>
              <link ana="ud-syn:case" target="#news.14.12 #news.14.11"/>
              <link ana="ud-syn:obl" target="#news.14.10 #news.14.12"/>
              <link ana="ud-syn:case" target="#news.14.14 #news.14.13"/>
              <link ana="ud-syn:nmod" target="#news.14.12 #news.14.14"/>
              <link ana="ud-syn:punct" target="#news.14.2 #news.14.15"/>
            </linkGrp>
          </s>
          <s xml:id="news.15">
            <w xml:id="news.15.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="news.15.2" lemma="report" pos="NOUN" msd="Number=Sing">report</w>
            <w xml:id="news.15.3" lemma="warn" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">warns</w>
            <w xml:id="news.15.4" lemma="that" pos="DET" msd="Number=Sing|PronType=Dem">that</w>
            <w xml:id="news.15.5" lemma="flood" pos="NOUN" msd="Number=Plur">floods</w>
            <w xml:id="news.15.6" lemma="like" pos="ADP">like</w>
            <w xml:id="news.15.7" lemma="this" pos="PRON" msd="Number=Sing|PronType=Dem">this</w>
            <w xml:id="news.15.8" lemma="one" pos="NOUN" msd="Number=Sing">one</w>
            <w xml:id="news.15.9" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
            <w xml:id="news.15.10" lemma="become" pos="VERB" msd="Tense=Past|VerbForm=Part">become</w>
            <w xml:id="news.15.11" lemma="more" pos="ADV" msd="Degree=Cmp">more</w>
            <w xml:id="news.15.12" lemma="common" pos="ADJ" msd="Degree=Pos">common</w>
            <w xml:id="news.15.13" lemma="since" pos="ADP">since</w>
            <w xml:id="news.15.14" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.15.15" lemma="marsh" pos="NOUN" msd="Number=Sing">marsh</w>
            <w xml:id="news.15.16" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
            <w xml:id="news.15.17" lemma="drain" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass" join="right">drained</w>
            <pc xml:id="news.15.18" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#news.15.2 #news.15.1"/>
              <link ana="ud-syn:nsubj" target="#news.15.3 #news.15.2"/>
              <link ana="ud-syn:root" target="#news.15 #news.15.3"/>
              <link ana="ud-syn:det" target="#news.15.5 #news.15.4"/>
              <link ana="ud-syn:nsubj" target="#news.15.10 #news.15.5"/>
              <link ana="ud-syn:case" target="#news.15.8 #news.15.6"/>
              <link ana="ud-syn:nmod" target="#news.15.5 #news.15.7"/>
              <link ana="ud-syn:nmod" target="#news.15.5 #news.15.8"/>
              <link ana="ud-syn:aux" target="#news.15.10 #news.15.9"/>
              <link ana="ud-syn:advcl" target="#news.15.3 #news.15.10"/>
              <link ana="ud-syn:advmod" target="#news.15.12 #news.15.11"/>
              <link ana="ud-syn:xcomp" target="#news.15.10 #news.15.12"/>
              <link ana="ud-syn:case" target="#news.15.17 #news.15.13"/>
              <link ana="ud-syn:det" target="#news.15.15 #news.15.14"/>
              <link ana="ud-syn:nsubj_pass" target="#news.15.17 #news.15.15"/>
              <link ana="ud-syn:aux" target="#news.15.17 #news.15.16"/>
              <link ana="ud-syn:advcl" target="#news.15.3 #news.15.17"/>
              <link ana="ud-syn:punct" target="#news.15.3 #news.15.18"/>
            </linkGrp>
          </s>
          <s xml:id="news.16">
            <w xml:id="news.16.1" lemma="drain" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">Drains</w>
            <w xml:id="news.16.2" lemma="blocked" pos="ADJ" msd="Degree=Pos">blocked</w>
            <w xml:id="news.16.3" lemma="by" pos="ADP">by</w>
            <w xml:id="news.16.4" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">leaves</w>
            <w xml:id="news.16.5" lemma="make" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">made</w>
            <w xml:id="news.16.6" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.16.7" lemma="damage" pos="NOUN" msd="Number=Sing">damage</w>
            <w xml:id="news.16.8" lemma="worse" pos="ADJ" msd="Degree=Cmp" join="right">worse</w>
            <pc xml:id="news.16.9" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#news.16.5 #news.16.1"/>
              <link ana="ud-syn:amod" target="#news.16.1 #news.16.2"/>
              <link ana="ud-syn:case" target="#news.16.4 #news.16.3"/>
              <link ana="ud-syn:obl_agent" target="#news.16.2 #news.16.4"/>
              <link ana="ud-syn:root" target="#news.16 #news.16.5"/>
              <link ana="ud-syn:det" target="#news.16.7 #news.16.6"/>
              <link ana="ud-syn:nsubj" target="#news.16.8 #news.16.7"/>
              <link ana="ud-syn:xcomp" target="#news.16.5 #news.16.8"/>
              <link ana="ud-syn:punct" target="#news.16.5 #news.16.9"/>
            </linkGrp>
          </s>
          <s xml:id="news.17">
            <w xml:id="news.17.1" lemma="shop" pos="NOUN" msd="Number=Sing">Shop</w>
            <w xml:id="news.17.2" lemma="owner" pos="NOUN" msd="Number=Plur">owners</w>
            <w xml:id="news.17.3" lemma="put" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">put</w>
            <w xml:id="news.17.4" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.17.5" lemma="cost" pos="NOUN" msd="Number=Sing">cost</w>
            <w xml:id="news.17.6" lemma="of" pos="ADP">of</w>
            <w xml:id="news.17.7" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.17.8" lemma="flood" pos="NOUN" msd="Number=Sing">flood</w>
            <w xml:id="news.17.9" lemma="at" pos="ADP">at</w>
            <w xml:id="news.17.10" lemma="90,000" pos="NUM" msd="NumForm=Digit|NumType=Card">90,000</w>
            <w xml:id="news.17.11" lemma="pound" pos="NOUN" msd="Number=Plur" join="right">pounds</w>
            <pc xml:id="news.17.12" lemma="," pos="PUNCT">,</pc>
            <w xml:id="news.17.13" lemma="and" pos="CCONJ">and</w>
            <w xml:id="news.17.14" lemma="some" pos="PRON" msd="PronType=Ind">some</w>
            <w xml:id="news.17.15" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">have</w>
            <w xml:id="news.17.16" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
            <w xml:id="news.17.17" lemma="yet" pos="ADV">yet</w>
            <w xml:id="news.17.18" lemma="open" pos="VERB" msd="Tense=Past|VerbForm=Part">opened</w>
            <w xml:id="news.17.19" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">their</w>
            <w xml:id="news.17.20" lemma="door" pos="NOUN" msd="Number=Plur" join="right">doors</w>
            <pc xml:id="news.17.21" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:amod" target="#news.17.2 #news.17.1"/>
              <link ana="ud-syn:nsubj" target="#news.17.3 #news.17.2"/>
              <link ana="ud-syn:root" target="#news.17 #news.17.3"/>
              <link ana="ud-syn:det" target="#news.17.5 #news.17.4"/>
              <link ana="ud-syn:obj" target="#news.17.3 #news.17.5"/>
              <link ana="ud-syn:case" target="#news.17.8 #news.17.6"/>
              <link ana="ud-syn:det" target="#news.17.8 #news.17.7"/>
              <link ana="ud-syn:obl" target="#news.17.3 #news.17.8"/>
              <link ana="ud-syn:case" target="#news.17.11 #news.17.9"/>
              <link ana="ud-syn:nummod" target="#news.17.11 #news.17.10"/>
              <link ana="ud-syn:nmod" target="#news.17.8 #news.17.11"/>
              <link ana="ud-syn:punct" target="#news.17.18 #news.17.12"/>
              <link ana="ud-syn:cc" target="#news.17.18 #news.17.13"/>
              <link ana="ud-syn:nsubj" target="#news.17.18 #news.17.14"/>
              <link ana="ud-syn:aux" target="#news.17.18 #news.17.15"/>
              <link ana="ud-syn:advmod" target="#news.17.18 #news.17.16"/>
              <link ana="ud-syn:advmod" target="#news.17.18 #news.17.17"/>
              <link ana="ud-syn:conj" target="#news.17.3 #news.17.18"/>
              <link ana="ud-syn:nmod_poss" target="#news.17.20 #news.17.19"/>
              <link ana="ud-syn:obj" target="#news.17.18 #news.17.20"/>
              <link ana="ud-syn:punct" target="#news.17.3 #news.17.21"/>
            </linkGrp>
          </s>
          <s xml:id="news.18">
            <pc xml:id="news.18.1" lemma="&quot;" pos="PUNCT" join="right">"</pc>
            <w xml:id="news.18.2" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem" join="right">That</w>
            <w xml:id="news.18.3" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
            <w xml:id="news.18.4" lemma="money" pos="NOUN" msd="Number=Sing">money</w>
            <w xml:id="news.18.5" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
            <w xml:id="news.18.6" lemma="do" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin" join="right">do</w>
            <w xml:id="news.18.7" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
            <w xml:id="news.18.8" lemma="have" pos="VERB" msd="VerbForm=Inf" join="right">have</w>
            <pc xml:id="news.18.9" lemma="," pos="PUNCT" join="right">,</pc>
            <pc xml:id="news.18.10" lemma="&quot;" pos="PUNCT">"</pc>
            <w xml:id="news.18.11" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.18.12" lemma="baker" pos="NOUN" msd="Number=Sing">baker</w>
            <w xml:id="news.18.13" lemma="say" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">said</w>
            <w xml:id="news.18.14" lemma="after" pos="ADP">after</w>
            <w xml:id="news.18.15" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="news.18.16" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="news.18.17" lemma="swept" pos="VERB" msd="Tense=Past|VerbForm=Part">swept</w>
            <w xml:id="news.18.18" lemma="out" pos="ADP">out</w>
            <w xml:id="news.18.19" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
            <w xml:id="news.18.20" lemma="shop" pos="NOUN" msd="Number=Sing" join="right">shop</w>
            <pc xml:id="news.18.21" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:punct" target="#news.18.4 #news.18.1"/>
              <link ana="ud-syn:nsubj" target="#news.18.4 #news.18.2"/>
              <link ana="ud-syn:cop" target="#news.18.4 #news.18.3"/>
              <link ana="ud-syn:ccomp" target="#news.18.13 #news.18.4"/>
              <link ana="ud-syn:nsubj" target="#news.18.8 #news.18.5"/>
              <link ana="ud-syn:aux" target="#news.18.8 #news.18.6"/>
              <link ana="ud-syn:advmod" target="#news.18.8 #news.18.7"/>
              <link ana="ud-syn:acl" target="#news.18.4 #news.18.8"/>
              <link ana="ud-syn:punct" target="#news.18.4 #news.18.9"/>
              <link ana="ud-syn:punct" target="#news.18.4 #news.18.10"/>
              <link ana="ud-syn:det" target="#news.18.12 #news.18.11"/>
              <link ana="ud-syn:nsubj" target="#news.18.13 #news.18.12"/>
              <link ana="ud-syn:root" target="#news.18 #news.18.13"/>
              <link ana="ud-syn:case" target="#news.18.17 #news.18.14"/>
              <link ana="ud-syn:nsubj" target="#news.18.17 #news.18.15"/>
              <link ana="ud-syn:aux" target="#news.18.17 #news.18.16"/>
              <link ana="ud-syn:advcl" target="#news.18.13 #news.18.17"/>
              <link ana="ud-syn:advmod" target="#news.18.17 #news.18.18"/>
              <link ana="ud-syn:nmod_poss" target="#news.18.20 #news.18.19"/>
              <link ana="ud-syn:obj" target="#news.18.17 #news.18.20"/>
              <link ana="ud-syn:punct" target="#news.18.13 #news.18.21"/>
            </linkGrp>
          </s>
          <s xml:id="news.19">
            <w xml:id="news.19.1" lemma="grant" pos="NOUN" msd="Number=Plur">Grants</w>
            <w xml:id="news.19.2" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="news.19.3" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
            <w xml:id="news.19.4" lemma="pay" pos="VERB" msd="Tense=Past|VerbForm=Part">paid</w>
            <w xml:id="news.19.5" lemma="on" pos="ADP">on</w>
            <w xml:id="news.19.6" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
            <w xml:id="news.19.7" lemma="base" pos="NOUN" msd="Number=Plur" join="right">bases</w>
            <pc xml:id="news.19.8" lemma="," pos="PUNCT">,</pc>
            <w xml:id="news.19.9" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.19.10" lemma="size" pos="NOUN" msd="Number=Sing">size</w>
            <w xml:id="news.19.11" lemma="of" pos="ADP">of</w>
            <w xml:id="news.19.12" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="news.19.13" lemma="business" pos="NOUN" msd="Number=Sing">business</w>
            <w xml:id="news.19.14" lemma="and" pos="CCONJ">and</w>
            <w xml:id="news.19.15" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.19.16" lemma="depth" pos="NOUN" msd="Number=Sing">depth</w>
            <w xml:id="news.19.17" lemma="of" pos="ADP">of</w>
            <w xml:id="news.19.18" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.19.19" lemma="water" pos="NOUN" msd="Number=Sing" join="right">water</w>
            <pc xml:id="news.19.20" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj_pass" target="#news.19.4 #news.19.1"/>
              <link ana="ud-syn:aux" target="#news.19.4 #news.19.2"/>
              <link ana="ud-syn:aux_pass" target="#news.19.4 #news.19.3"/>
              <link ana="ud-syn:root" target="#news.19 #news.19.4"/>
              <link ana="ud-syn:case" target="#news.19.7 #news.19.5"/>
              <link ana="ud-syn:nummod" target="#news.19.7 #news.19.6"/>
              <link ana="ud-syn:obl" target="#news.19.4 #news.19.7"/>
              <link ana="ud-syn:punct" target="#news.19.10 #news.19.8"/>
              <link ana="ud-syn:det" target="#news.19.10 #news.19.9"/>
              <link ana="ud-syn:appos" target="#news.19.7 #news.19.10"/>
              <link ana="ud-syn:case" target="#news.19.13 #news.19.11"/>
              <link ana="ud-syn:det" target="#news.19.13 #news.19.12"/>
              <link ana="ud-syn:obl" target="#news.19.4 #news.19.13"/>
              <link ana="ud-syn:cc" target="#news.19.16 #news.19.14"/>
              <link ana="ud-syn:det" target="#news.19.16 #news.19.15"/>
              <link ana="ud-syn:conj" target="#news.19.13 #news.19.16"/>
              <link ana="ud-syn:case" target="#news.19.19 #news.19.17"/>
              <link ana="ud-syn:det" target="#news.19.19 #news.19.18"/>
              <link ana="ud-syn:obl" target="#news.19.4 #news.19.19"/>
              <link ana="ud-syn:punct" target="#news.19.4 #news.19.20"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="news.20">
            <w xml:id="news.20.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="news.20.2" lemma="school" pos="NOUN" msd="Number=Sing">school</w>
            <w xml:id="news.20.3" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="news.20.4" lemma="open" pos="ADJ" msd="Degree=Pos">open</w>
            <w xml:id="news.20.5" lemma="on" pos="ADP">on</w>
            <w xml:id="news.20.6" lemma="Friday" pos="PROPN" msd="Number=Sing" join="right">Friday</w>
            <pc xml:id="news.20.7" lemma="," pos="PUNCT">,</pc>
            <w xml:id="news.20.8" lemma="and" pos="CCONJ">and</w>
            <w xml:id="news.20.9" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">its</w>
            <w xml:id="news.20.10" lemma="hall" pos="NOUN" msd="Number=Sing">hall</w>
            <w xml:id="news.20.11" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="news.20.12" lemma="serve" pos="VERB" msd="VerbForm=Inf">serve</w>
            <w xml:id="news.20.13" lemma="as" pos="ADP">as</w>
            <w xml:id="news.20.14" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="news.20.15" lemma="shelter" pos="NOUN" msd="Number=Sing">shelter</w>
            <w xml:id="news.20.16" lemma="until" pos="ADP">until</w>
            <w xml:id="news.20.17" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.20.18" lemma="last" pos="ADJ" msd="Degree=Pos">last</w>
            <w xml:id="news.20.19" lemma="house" pos="NOUN" msd="Number=Plur">houses</w>
            <w xml:id="news.20.20" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
            <w xml:id="news.20.21" lemma="dry" pos="VERB" msd="VerbForm=Inf" join="right">dry</w>
            <pc xml:id="news.20.22" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#news.20.2 #news.20.1"/>
              <link ana="ud-syn:nsubj" target="#news.20.4 #news.20.2"/>
              <link ana="ud-syn:aux" target="#news.20.4 #news.20.3"/>
              <link ana="ud-syn:root" target="#news.20 #news.20.4"/>
              <link ana="ud-syn:case" target="#news.20.6 #news.20.5"/>
              <link ana="ud-syn:obl" target="#news.20.4 #news.20.6"/>
              <link ana="ud-syn:punct" target="#news.20.12 #news.20.7"/>
              <link ana="ud-syn:cc" target="#news.20.12 #news.20.8"/>
              <link ana="ud-syn:nmod_poss" target="#news.20.10 #news.20.9"/>
              <link ana="ud-syn:nsubj" target="#news.20.12 #news.20.10"/>
              <link ana="ud-syn:aux" target="#news.20.12 #news.20.11"/>
              <link ana="ud-syn:conj" target="#news.20.4 #news.20.12"/>
              <link ana="ud-syn:case" target="#news.20.15 #news.20.13"/>
              <link ana="ud-syn:det" target="#news.20.15 #news.20.14"/>
              <link ana="ud-syn:obl" target="#news.20.12 #news.20.15"/>
              <link ana="ud-syn:case" target="#news.20.21 #news.20.16"/>
              <link ana="ud-syn:det" target="#news.20.19 #news.20.17"/>
              <link ana="ud-syn:amod" target="#news.20.19 #news.20.18"/>
              <link ana="ud-syn:nsubj" target="#news.20.21 #news.20.19"/>
              <link ana="ud-syn:cop" target="#news.20.21 #news.20.20"/>
              <link ana="ud-syn:advcl" target="#news.20.12 #news.20.21"/>
              <link ana="ud-syn:punct" target="#news.20.4 #news.20.22"/>
            </linkGrp>
          </s>
          <s xml:id="news.21">
            <w xml:id="news.21.1" lemma="light" pos="ADJ" msd="Degree=Pos">Light</w>
            <w xml:id="news.21.2" lemma="rain" pos="NOUN" msd="Number=Sing">rain</w>
            <w xml:id="news.21.3" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
            <w xml:id="news.21.4" lemma="expected" pos="ADJ" msd="Degree=Pos">expected</w>
            <w xml:id="news.21.5" lemma="at" pos="ADP">at</w>
            <w xml:id="news.21.6" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="news.21.7" lemma="weekend" pos="NOUN" msd="Number=Sing" join="right">weekend</w>
            <pc xml:id="news.21.8" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:amod" target="#news.21.2 #news.21.1"/>
              <link ana="ud-syn:nsubj_pass" target="#news.21.4 #news.21.2"/>
              <link ana="ud-syn:aux_pass" target="#news.21.4 #news.21.3"/>
              <link ana="ud-syn:root" target="#news.21 #news.21.4"/>
              <link ana="ud-syn:case" target="#news.21.7 #news.21.5"/>
              <link ana="ud-syn:det" target="#news.21.7 #news.21.6"/>
              <link ana="ud-syn:obl" target="#news.21.4 #news.21.7"/>
              <link ana="ud-syn:punct" target="#news.21.4 #news.21.8"/>
            </linkGrp>
          </s>
        </p>
      </body>
    </text>
  </TEI>
  <TEI xml:id="fiction">
    <teiHeader>
      <fileDesc>
        <titleStmt>
          <title>The keeper's clock</title>
        </titleStmt>
        <publicationStmt>
          <p>Distributed with corpusqa as sample data.</p>
        </publicationStmt>
        <sourceDesc>
          <p>Written for corpusqa.</p>
        </sourceDesc>
      </fileDesc>
      <profileDesc>
        <textClass>
          <keywords>
            <term type="genre">fiction</term>
          </keywords>
        </textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="en">
      <body>
        <p>
          <s xml:id="fiction.1">
            <w xml:id="fiction.1.1" lemma="every" pos="DET" msd="PronType=Tot">Every</w>
            <w xml:id="fiction.1.2" lemma="evening" pos="NOUN" msd="Number=Sing">evening</w>
            <w xml:id="fiction.1.3" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.1.4" lemma="keeper" pos="NOUN" msd="Number=Sing" join="right">keeper</w>
            <w xml:id="fiction.1.5" lemma="'s" pos="PART">'s</w>
            <w xml:id="fiction.1.6" lemma="daughter" pos="NOUN" msd="Number=Sing">daughter</w>
            <w xml:id="fiction.1.7" lemma="wound" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">wound</w>
            <w xml:id="fiction.1.8" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.1.9" lemma="clock" pos="NOUN" msd="Number=Sing">clock</w>
            <w xml:id="fiction.1.10" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
            <w xml:id="fiction.1.11" lemma="turn" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">turned</w>
            <w xml:id="fiction.1.12" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.1.13" lemma="great" pos="ADJ" msd="Degree=Pos">great</w>
            <w xml:id="fiction.1.14" lemma="light" pos="NOUN" msd="Number=Sing" join="right">light</w>
            <pc xml:id="fiction.1.15" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#fiction.1.2 #fiction.1.1"/>
              <link ana="ud-syn:obl" target="#fiction.1.7 #fiction.1.2"/>
              <link ana="ud-syn:det" target="#fiction.1.4 #fiction.1.3"/>
              <link ana="ud-syn:nmod_poss" target="#fiction.1.6 #fiction.1.4"/>
              <link ana="ud-syn:case" target="#fiction.1.4 #fiction.1.5"/>
              <link ana="ud-syn:nsubj" target="#fiction.1.7 #fiction.1.6"/>
              <link ana="ud-syn:root" target="#fiction.1 #fiction.1.7"/>
              <link ana="ud-syn:det" target="#fiction.1.9 #fiction.1.8"/>
              <link ana="ud-syn:obj" target="#fiction.1.7 #fiction.1.9"/>
              <link ana="ud-syn:nsubj" target="#fiction.1.11 #fiction.1.10"/>
              <link ana="ud-syn:ccomp" target="#fiction.1.7 #fiction.1.11"/>
              <link ana="ud-syn:det" target="#fiction.1.14 #fiction.1.12"/>
              <link ana="ud-syn:amod" target="#fiction.1.14 #fiction.1.13"/>
              <link ana="ud-syn:obj" target="#fiction.1.11 #fiction.1.14"/>
              <link ana="ud-syn:punct" target="#fiction.1.7 #fiction.1.15"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.2">
            <w xml:id="fiction.2.1" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">Her</w>
            <w xml:id="fiction.2.2" lemma="father" pos="NOUN" msd="Number=Sing">father</w>
            <w xml:id="fiction.2.3" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="fiction.2.4" lemma="teach" pos="VERB" msd="Tense=Past|VerbForm=Part">taught</w>
            <w xml:id="fiction.2.5" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
            <w xml:id="fiction.2.6" lemma="to" pos="PART">to</w>
            <w xml:id="fiction.2.7" lemma="do" pos="VERB" msd="VerbForm=Inf">do</w>
            <w xml:id="fiction.2.8" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="fiction.2.9" lemma="before" pos="SCONJ">before</w>
            <w xml:id="fiction.2.10" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="fiction.2.11" lemma="could" pos="AUX" msd="VerbForm=Fin">could</w>
            <w xml:id="fiction.2.12" lemma="read" pos="VERB" msd="VerbForm=Inf" join="right">read</w>
            <pc xml:id="fiction.2.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nmod_poss" target="#fiction.2.2 #fiction.2.1"/>
              <link ana="ud-syn:nsubj" target="#fiction.2.4 #fiction.2.2"/>
              <link ana="ud-syn:aux" target="#fiction.2.4 #fiction.2.3"/>
              <link ana="ud-syn:root" target="#fiction.2 #fiction.2.4"/>
              <link ana="ud-syn:obj" target="#fiction.2.4 #fiction.2.5"/>
              <link ana="ud-syn:mark" target="#fiction.2.7 #fiction.2.6"/>
              <link ana="ud-syn:advcl" target="#fiction.2.4 #fiction.2.7"/>
              <link ana="ud-syn:obj" target="#fiction.2.7 #fiction.2.8"/>
              <link ana="ud-syn:mark" target="#fiction.2.12 #fiction.2.9"/>
              <link ana="ud-syn:nsubj" target="#fiction.2.12 #fiction.2.10"/>
              <link ana="ud-syn:aux" target="#fiction.2.12 #fiction.2.11"/>
              <link ana="ud-syn:ccomp" target="#fiction.2.4 #fiction.2.12"/>
              <link ana="ud-syn:punct" target="#fiction.2.4 #fiction.2.13"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.3">
            <w xml:id="fiction.3.1" lemma="now" pos="ADV" msd="PronType=Dem">Now</w>
            <w xml:id="fiction.3.2" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
            <w xml:id="fiction.3.3" lemma="lay" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lay</w>
            <w xml:id="fiction.3.4" lemma="in" pos="ADP">in</w>
            <w xml:id="fiction.3.5" lemma="bed" pos="NOUN" msd="Number=Sing">bed</w>
            <w xml:id="fiction.3.6" lemma="with" pos="ADP">with</w>
            <w xml:id="fiction.3.7" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="fiction.3.8" lemma="bad" pos="ADJ" msd="Degree=Pos">bad</w>
            <w xml:id="fiction.3.9" lemma="back" pos="NOUN" msd="Number=Sing" join="right">back</w>
            <pc xml:id="fiction.3.10" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.3.11" lemma="and" pos="CCONJ">and</w>
            <w xml:id="fiction.3.12" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.3.13" lemma="work" pos="NOUN" msd="Number=Sing">work</w>
            <w xml:id="fiction.3.14" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
            <w xml:id="fiction.3.15" lemma="her" pos="NOUN" msd="Number=Plur" join="right">hers</w>
            <pc xml:id="fiction.3.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:advmod" target="#fiction.3.3 #fiction.3.1"/>
              <link ana="ud-syn:nsubj" target="#fiction.3.3 #fiction.3.2"/>
              <link ana="ud-syn:root" target="#fiction.3 #fiction.3.3"/>
              <link ana="ud-syn:case" target="#fiction.3.5 #fiction.3.4"/>
              <link ana="ud-syn:obl" target="#fiction.3.3 #fiction.3.5"/>
              <link ana="ud-syn:case" target="#fiction.3.9 #fiction.3.6"/>
              <link ana="ud-syn:det" target="#fiction.3.9 #fiction.3.7"/>
              <link ana="ud-syn:amod" target="#fiction.3.9 #fiction.3.8"/>
              <link ana="ud-syn:obl" target="#fiction.3.3 #fiction.3.9"/>
              <link ana="ud-syn:punct" target="#fiction.3.15 #fiction.3.10"/>
              <link ana="ud-syn:cc" target="#fiction.3.15 #fiction.3.11"/>
              <link ana="ud-syn:det" target="#fiction.3.13 #fiction.3.12"/>
              <link ana="ud-syn:nsubj" target="#fiction.3.15 #fiction.3.13"/>
              <link ana="ud-syn:cop" target="#fiction.3.15 #fiction.3.14"/>
              <link ana="ud-syn:conj" target="#fiction.3.3 #fiction.3.15"/>
              <link ana="ud-syn:punct" target="#fiction.3.3 #fiction.3.16"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.4">
            <w xml:id="fiction.4.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="fiction.4.2" lemma="stair" pos="NOUN" msd="Number=Plur">stairs</w>
            <w xml:id="fiction.4.3" lemma="wound" pos="NOUN" msd="Number=Sing">wound</w>
            <w xml:id="fiction.4.4" lemma="round" pos="ADP">round</w>
            <w xml:id="fiction.4.5" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.4.6" lemma="tower" pos="NOUN" msd="Number=Sing">tower</w>
            <w xml:id="fiction.4.7" lemma="like" pos="ADP">like</w>
            <w xml:id="fiction.4.8" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.4.9" lemma="peel" pos="NOUN" msd="Number=Sing">peel</w>
            <w xml:id="fiction.4.10" lemma="of" pos="ADP">of</w>
            <w xml:id="fiction.4.11" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
            <w xml:id="fiction.4.12" lemma="apple" pos="NOUN" msd="Number=Sing" join="right">apple</w>
            <pc xml:id="fiction.4.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#fiction.4.2 #fiction.4.1"/>
              <link ana="ud-syn:nsubj" target="#fiction.4.3 #fiction.4.2"/>
              <link ana="ud-syn:root" target="#fiction.4 #fiction.4.3"/>
              <link ana="ud-syn:case" target="#fiction.4.6 #fiction.4.4"/>
              <link ana="ud-syn:det" target="#fiction.4.6 #fiction.4.5"/>
              <link ana="ud-syn:obl" target="#fiction.4.3 #fiction.4.6"/>
              <link ana="ud-syn:case" target="#fiction.4.9 #fiction.4.7"/>
              <link ana="ud-syn:det" target="#fiction.4.9 #fiction.4.8"/>
              <link ana="ud-syn:obl" target="#fiction.4.3 #fiction.4.9"/>
              <link ana="ud-syn:case" target="#fiction.4.12 #fiction.4.10"/>
              <link ana="ud-syn:det" target="#fiction.4.12 #fiction.4.11"/>
              <link ana="ud-syn:nmod" target="#fiction.4.9 #fiction.4.12"/>
              <link ana="ud-syn:punct" target="#fiction.4.3 #fiction.4.13"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.5">
            <w xml:id="fiction.5.1" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
            <w xml:id="fiction.5.2" lemma="like" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">liked</w>
            <w xml:id="fiction.5.3" lemma="to" pos="PART">to</w>
            <w xml:id="fiction.5.4" lemma="stand" pos="VERB" msd="VerbForm=Inf">stand</w>
            <w xml:id="fiction.5.5" lemma="at" pos="ADP">at</w>
            <w xml:id="fiction.5.6" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.5.7" lemma="top" pos="NOUN" msd="Number=Sing">top</w>
            <w xml:id="fiction.5.8" lemma="and" pos="CCONJ">and</w>
            <w xml:id="fiction.5.9" lemma="watch" pos="NOUN" msd="Number=Sing">watch</w>
            <w xml:id="fiction.5.10" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.5.11" lemma="ship" pos="NOUN" msd="Number=Plur">ships</w>
            <w xml:id="fiction.5.12" lemma="as" pos="SCONJ">as</w>
            <w xml:id="fiction.5.13" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
            <w xml:id="fiction.5.14" lemma="make" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">made</w>
            <w xml:id="fiction.5.15" lemma="for" pos="ADP">for</w>
            <w xml:id="fiction.5.16" lemma="home" pos="NOUN" msd="Number=Sing" join="right">home</w>
            <pc xml:id="fiction.5.17" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#fiction.5.2 #fiction.5.1"/>
              <link ana="ud-syn:root" target="#fiction.5 #fiction.5.2"/>
              <link ana="ud-syn:mark" target="#fiction.5.4 #fiction.5.3"/>
              <link ana="ud-syn:xcomp" target="#fiction.5.2 #fiction.5.4"/>
              <link ana="ud-syn:case" target="#fiction.5.7 #fiction.5.5"/>
              <link ana="ud-syn:det" target="#fiction.5.7 #fiction.5.6"/>
              <link ana="ud-syn:obl" target="#fiction.5.4 #fiction.5.7"/>
              <link ana="ud-syn:cc" target="#fiction.5.9 #fiction.5.8"/>
              <link ana="ud-syn:conj" target="#fiction.5.7 #fiction.5.9"/>
              <link ana="ud-syn:det" target="#fiction.5.11 #fiction.5.10"/>
              <link ana="ud-syn:obj" target="#fiction.5.9 #fiction.5.11"/>
              <link ana="ud-syn:mark" target="#fiction.5.14 #fiction.5.12"/>
              <link ana="ud-syn:nsubj" target="#fiction.5.14 #fiction.5.13"/>
              <link ana="ud-syn:advcl" target="#fiction.5.9 #fiction.5.14"/>
              <link ana="ud-syn:case" target="#fiction.5.16 #fiction.5.15"/>
              <link ana="ud-syn:obl" target="#fiction.5.4 #fiction.5.16"/>
              <link ana="ud-syn:punct" target="#fiction.5.2 #fiction.5.17"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="fiction.6">
            <w xml:id="fiction.6.1" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem">That</w>
            <w xml:id="fiction.6.2" lemma="night" pos="NOUN" msd="Number=Sing">night</w>
            <w xml:id="fiction.6.3" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.6.4" lemma="wind" pos="NOUN" msd="Number=Sing">wind</w>
            <w xml:id="fiction.6.5" lemma="fall" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">fell</w>
            <pc xml:id="fiction.6.6" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.6.7" lemma="and" pos="CCONJ">and</w>
            <w xml:id="fiction.6.8" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.6.9" lemma="moon" pos="NOUN" msd="Number=Sing">moon</w>
            <w xml:id="fiction.6.10" lemma="rose" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">rose</w>
            <w xml:id="fiction.6.11" lemma="over" pos="ADP">over</w>
            <w xml:id="fiction.6.12" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.6.13" lemma="water" pos="NOUN" msd="Number=Sing" join="right">water</w>
            <pc xml:id="fiction.6.14" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#fiction.6.5 #fiction.6.1"/>
              <link ana="ud-syn:obl_unmarked" target="#fiction.6.5 #fiction.6.2"/>
              <link ana="ud-syn:det" target="#fiction.6.4 #fiction.6.3"/>
              <link ana="ud-syn:nsubj" target="#fiction.6.5 #fiction.6.4"/>
              <link ana="ud-syn:root" target="#fiction.6 #fiction.6.5"/>
              <link ana="ud-syn:punct" target="#fiction.6.10 #fiction.6.6"/>
              <link ana="ud-syn:cc" target="#fiction.6.10 #fiction.6.7"/>
              <link ana="ud-syn:det" target="#fiction.6.9 #fiction.6.8"/>
              <link ana="ud-syn:nsubj" target="#fiction.6.10 #fiction.6.9"/>
              <link ana="ud-syn:conj" target="#fiction.6.5 #fiction.6.10"/>
              <link ana="ud-syn:case" target="#fiction.6.13 #fiction.6.11"/>
              <link ana="ud-syn:det" target="#fiction.6.13 #fiction.6.12"/>
              <link ana="ud-syn:obl" target="#fiction.6.5 #fiction.6.13"/>
              <link ana="ud-syn:punct" target="#fiction.6.5 #fiction.6.14"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.7">
            <w xml:id="fiction.7.1" lemma="as" pos="SCONJ">As</w>
            <w xml:id="fiction.7.2" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="fiction.7.3" lemma="set" pos="VERB" msd="Tense=Past|VerbForm=Part">set</w>
            <w xml:id="fiction.7.4" lemma="down" pos="ADV">down</w>
            <w xml:id="fiction.7.5" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
            <w xml:id="fiction.7.6" lemma="lamp" pos="NOUN" msd="Number=Sing" join="right">lamp</w>
            <pc xml:id="fiction.7.7" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.7.8" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="fiction.7.9" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">saw</w>
            <w xml:id="fiction.7.10" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="fiction.7.11" lemma="small" pos="ADJ" msd="Degree=Pos">small</w>
            <w xml:id="fiction.7.12" lemma="round" pos="ADJ" msd="Degree=Pos">round</w>
            <w xml:id="fiction.7.13" lemma="boat" pos="NOUN" msd="Number=Sing">boat</w>
            <w xml:id="fiction.7.14" lemma="among" pos="ADP">among</w>
            <w xml:id="fiction.7.15" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.7.16" lemma="rock" pos="NOUN" msd="Number=Plur" join="right">rocks</w>
            <pc xml:id="fiction.7.17" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:mark" target="#fiction.7.3 #fiction.7.1"/>
              <link ana="ud-syn:nsubj" target="#fiction.7.3 #fiction.7.2"/>
              <link ana="ud-syn:advcl" target="#fiction.7.9 #fiction.7.3"/>
              <link ana="ud-syn:advmod" target="#fiction.7.3 #fiction.7.4"/>
              <link ana="ud-syn:nmod_poss" target="#fiction.7.6 #fiction.7.5"/>
              <link ana="ud-syn:obj" target="#fiction.7.3 #fiction.7.6"/>
              <link ana="ud-syn:punct" target="#fiction.7.3 #fiction.7.7"/>
              <link ana="ud-syn:nsubj" target="#fiction.7.9 #fiction.7.8"/>
              <link ana="ud-syn:root" target="#fiction.7 #fiction.7.9"/>
              <link ana="ud-syn:det" target="#fiction.7.13 #fiction.7.10"/>
              <link ana="ud-syn:amod" target="#fiction.7.13 #fiction.7.11"/>
              <link ana="ud-syn:amod" target="#fiction.7.13 #fiction.7.12"/>
              <link ana="ud-syn:obj" target="#fiction.7.9 #fiction.7.13"/>
              <link ana="ud-syn:case" target="#fiction.7.16 #fiction.7.14"/>
              <link ana="ud-syn:det" target="#fiction.7.16 #fiction.7.15"/>
              <link ana="ud-syn:nmod" target="#fiction.7.13 #fiction.7.16"/>
              <link ana="ud-syn:punct" target="#fiction.7.9 #fiction.7.17"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.8">
            <w xml:id="fiction.8.1" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
            <w xml:id="fiction.8.2" lemma="put" pos="VERB" msd="Tense=Past|VerbForm=Part">put</w>
            <w xml:id="fiction.8.3" lemma="on" pos="ADP">on</w>
            <w xml:id="fiction.8.4" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
            <w xml:id="fiction.8.5" lemma="coat" pos="NOUN" msd="Number=Sing">coat</w>
            <w xml:id="fiction.8.6" lemma="and" pos="CCONJ">and</w>
            <w xml:id="fiction.8.7" lemma="run" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">ran</w>
            <w xml:id="fiction.8.8" lemma="down" pos="ADV">down</w>
            <w xml:id="fiction.8.9" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.8.10" lemma="path" pos="NOUN" msd="Number=Sing">path</w>
            <w xml:id="fiction.8.11" lemma="to" pos="ADP">to</w>
            <w xml:id="fiction.8.12" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.8.13" lemma="shore" pos="NOUN" msd="Number=Sing" join="right">shore</w>
            <pc xml:id="fiction.8.14" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#fiction.8.2 #fiction.8.1"/>
              <link ana="ud-syn:root" target="#fiction.8 #fiction.8.2"/>
              <link ana="ud-syn:advmod" target="#fiction.8.2 #fiction.8.3"/>
              <link ana="ud-syn:nmod_poss" target="#fiction.8.5 #fiction.8.4"/>
              <link ana="ud-syn:obj" target="#fiction.8.2 #fiction.8.5"/>
              <link ana="ud-syn:cc" target="#fiction.8.7 #fiction.8.6"/>
              <link ana="ud-syn:conj" target="#fiction.8.2 #fiction.8.7"/>
              <link ana="ud-syn:advmod" target="#fiction.8.7 #fiction.8.8"/>
              <link ana="ud-syn:det" target="#fiction.8.10 #fiction.8.9"/>
              <link ana="ud-syn:obl" target="#fiction.8.7 #fiction.8.10"/>
              <link ana="ud-syn:case" target="#fiction.8.13 #fiction.8.11"/>
              <link ana="ud-syn:det" target="#fiction.8.13 #fiction.8.12"/>
              <link ana="ud-syn:obl" target="#fiction.8.7 #fiction.8.13"/>
              <link ana="ud-syn:punct" target="#fiction.8.2 #fiction.8.14"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.9">
            <w xml:id="fiction.9.1" lemma="in" pos="ADP">In</w>
            <w xml:id="fiction.9.2" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.9.3" lemma="boat" pos="NOUN" msd="Number=Sing">boat</w>
            <w xml:id="fiction.9.4" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="fiction.9.5" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">found</w>
            <w xml:id="fiction.9.6" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
            <w xml:id="fiction.9.7" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
            <w xml:id="fiction.9.8" lemma="man" pos="NOUN" msd="Number=Sing" join="right">man</w>
            <pc xml:id="fiction.9.9" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.9.10" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="fiction.9.11" lemma="fine" pos="ADJ" msd="Degree=Pos">fine</w>
            <w xml:id="fiction.9.12" lemma="set" pos="VERB" msd="Tense=Past|VerbForm=Part">set</w>
            <w xml:id="fiction.9.13" lemma="of" pos="ADP">of</w>
            <w xml:id="fiction.9.14" lemma="tool" pos="NOUN" msd="Number=Plur">tools</w>
            <w xml:id="fiction.9.15" lemma="and" pos="CCONJ">and</w>
            <w xml:id="fiction.9.16" lemma="one" pos="NUM" msd="NumForm=Word|NumType=Card">one</w>
            <w xml:id="fiction.9.17" lemma="wet" pos="ADJ" msd="Degree=Pos">wet</w>
            <w xml:id="fiction.9.18" lemma="sheep" pos="NOUN" msd="Number=Plur" join="right">sheep</w>
            <pc xml:id="fiction.9.19" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:case" target="#fiction.9.3 #fiction.9.1"/>
              <link ana="ud-syn:det" target="#fiction.9.3 #fiction.9.2"/>
              <link ana="ud-syn:obl" target="#fiction.9.5 #fiction.9.3"/>
              <link ana="ud-syn:nsubj" target="#fiction.9.5 #fiction.9.4"/>
              <link ana="ud-syn:root" target="#fiction.9 #fiction.9.5"/>
              <link ana="ud-syn:det" target="#fiction.9.8 #fiction.9.6"/>
              <link ana="ud-syn:amod" target="#fiction.9.8 #fiction.9.7"/>
              <link ana="ud-syn:obj" target="#fiction.9.5 #fiction.9.8"/>
              <link ana="ud-syn:punct" target="#fiction.9.12 #fiction.9.9"/>
              <link ana="ud-syn:det" target="#fiction.9.12 #fiction.9.10"/>
              <link ana="ud-syn:amod" target="#fiction.9.12 #fiction.9.11"/>
              <link ana="ud-syn:conj" target="#fiction.9.8 #fiction.9.12"/>
              <link ana="ud-syn:case" target="#fiction.9.14 #fiction.9.13"/>
              <link ana="ud-syn:nmod" target="#fiction.9.12 #fiction.9.14"/>
              <link ana="ud-syn:cc" target="#fiction.9.18 #fiction.9.15"/>
              <link ana="ud-syn:nummod" target="#fiction.9.18 #fiction.9.16"/>
              <link ana="ud-syn:amod" target="#fiction.9.18 #fiction.9.17"/>
              <link ana="ud-syn:conj" target="#fiction.9.8 #fiction.9.18"/>
              <link ana="ud-syn:punct" target="#fiction.9.5 #fiction.9.19"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.10">
            <w xml:id="fiction.10.1" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
            <w xml:id="fiction.10.2" lemma="have" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="fiction.10.3" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="fiction.10.4" lemma="cut" pos="VERB" msd="Tense=Past|VerbForm=Part">cut</w>
            <w xml:id="fiction.10.5" lemma="above" pos="ADP">above</w>
            <w xml:id="fiction.10.6" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
            <w xml:id="fiction.10.7" lemma="leave" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">left</w>
            <w xml:id="fiction.10.8" lemma="eye" pos="NOUN" msd="Number=Sing" join="right">eye</w>
            <pc xml:id="fiction.10.9" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.10.10" lemma="but" pos="CCONJ">but</w>
            <w xml:id="fiction.10.11" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.10.12" lemma="wound" pos="NOUN" msd="Number=Sing">wound</w>
            <w xml:id="fiction.10.13" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
            <w xml:id="fiction.10.14" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
            <w xml:id="fiction.10.15" lemma="deep" pos="ADJ" msd="Degree=Pos" join="right">deep</w>
            <pc xml:id="fiction.10.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#fiction.10.2 #fiction.10.1"/>
              <link ana="ud-syn:root" target="#fiction.10 #fiction.10.2"/>
              <link ana="ud-syn:det" target="#fiction.10.4 #fiction.10.3"/>
              <link ana="ud-syn:obj" target="#fiction.10.2 #fiction.10.4"/>
              <link ana="ud-syn:case" target="#fiction.10.8 #fiction.10.5"/>
              <link ana="ud-syn:nmod_poss" target="#fiction.10.8 #fiction.10.6"/>
              <link ana="ud-syn:amod" target="#fiction.10.8 #fiction.10.7"/>
              <link ana="ud-syn:obl" target="#fiction.10.4 #fiction.10.8"/>
              <link ana="ud-syn:punct" target="#fiction.10.15 #fiction.10.9"/>
              <link ana="ud-syn:cc" target="#fiction.10.15 #fiction.10.10"/>
              <link ana="ud-syn:det" target="#fiction.10.12 #fiction.10.11"/>
              <link ana="ud-syn:nsubj" target="#fiction.10.15 #fiction.10.12"/>
              <link ana="ud-syn:cop" target="#fiction.10.15 #fiction.10.13"/>
              <link ana="ud-syn:advmod" target="#fiction.10.15 #fiction.10.14"/>
              <link ana="ud-syn:conj" target="#fiction.10.2 #fiction.10.15"/>
              <link ana="ud-syn:punct" target="#fiction.10.2 #fiction.10.16"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="fiction.11">
            <pc xml:id="fiction.11.1" lemma="&quot;" pos="PUNCT" join="right">"</pc>
            <w xml:id="fiction.11.2" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="fiction.11.3" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">saw</w>
            <w xml:id="fiction.11.4" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
            <w xml:id="fiction.11.5" lemma="light" pos="NOUN" msd="Number=Sing" join="right">light</w>
            <pc xml:id="fiction.11.6" lemma="," pos="PUNCT" join="right">,</pc>
            <pc xml:id="fiction.11.7" lemma="&quot;" pos="PUNCT">"</pc>
            <w xml:id="fiction.11.8" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
            <w xml:id="fiction.11.9" lemma="tell" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">told</w>
            <w xml:id="fiction.11.10" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs" join="right">her</w>
            <pc xml:id="fiction.11.11" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:punct" target="#fiction.11.3 #fiction.11.1"/>
              <link ana="ud-syn:nsubj" target="#fiction.11.3 #fiction.11.2"/>
              <link ana="ud-syn:ccomp" target="#fiction.11.9 #fiction.11.3"/>
              <link ana="ud-syn:nmod_poss" target="#fiction.11.5 #fiction.11.4"/>
              <link ana="ud-syn:obj" target="#fiction.11.3 #fiction.11.5"/>
              <link ana="ud-syn:punct" target="#fiction.11.3 #fiction.11.6"/>
              <link ana="ud-syn:punct" target="#fiction.11.3 #fiction.11.7"/>
              <link ana="ud-syn:nsubj" target="#fiction.11.9 #fiction.11.8"/>
              <link ana="ud-syn:root" target="#fiction.11 #fiction.11.9"/>
              <link ana="ud-syn:iobj" target="#fiction.11.9 #fiction.11.10"/>
              <link ana="ud-syn:punct" target="#fiction.11.9 #fiction.11.11"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.12">
            <pc xml:id="fiction.12.1" lemma="&quot;" pos="PUNCT" join="right">"</pc>
            <w xml:id="fiction.12.2" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">It</w>
            <w xml:id="fiction.12.3" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
            <w xml:id="fiction.12.4" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.12.5" lemma="only" pos="ADJ" msd="Degree=Pos">only</w>
            <w xml:id="fiction.12.6" lemma="thing" pos="NOUN" msd="Number=Sing">thing</w>
            <w xml:id="fiction.12.7" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
            <w xml:id="fiction.12.8" lemma="keep" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">kept</w>
            <w xml:id="fiction.12.9" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs">us</w>
            <w xml:id="fiction.12.10" lemma="off" pos="ADP">off</w>
            <w xml:id="fiction.12.11" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.12.12" lemma="reef" pos="NOUN" msd="Number=Sing" join="right">reef</w>
            <pc xml:id="fiction.12.13" lemma="." pos="PUNCT" join="right">.</pc>
            <pc xml:id="fiction.12.14" lemma="&quot;" pos="PUNCT">"</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:punct" target="#fiction.12.6 #fiction.12.1"/>
              <link ana="ud-syn:nsubj" target="#fiction.12.6 #fiction.12.2"/>
              <link ana="ud-syn:cop" target="#fiction.12.6 #fiction.12.3"/>
              <link ana="ud-syn:det" target="#fiction.12.6 #fiction.12.4"/>
              <link ana="ud-syn:amod" target="#fiction.12.6 #fiction.12.5"/>
              <link ana="ud-syn:root" target="#fiction.12 #fiction.12.6"/>
              <link ana="ud-syn:nsubj" target="#fiction.12.8 #fiction.12.7"/>
              <link ana="ud-syn:acl_relcl" target="#fiction.12.6 #fiction.12.8"/>
              <link ana="ud-syn:obj" target="#fiction.12.8 #fiction.12.9"/>
              <link ana="ud-syn:case" target="#fiction.12.12 #fiction.12.10"/>
              <link ana="ud-syn:det" target="#fiction.12.12 #fiction.12.11"/>
              <link ana="ud-syn:obl" target="#fiction.12.8 #fiction.12.12"/>
              <link ana="ud-syn:punct" target="#fiction.12.6 #fiction.12.13"/>
              <link ana="ud-syn:punct" target="#fiction.12.6 #fiction.12.14"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.13">
            <pc xml:id="fiction.13.1" lemma="&quot;" pos="PUNCT" join="right">"</pc>
            <w xml:id="fiction.13.2" lemma="can" pos="AUX" msd="VerbForm=Fin">Can</w>
            <w xml:id="fiction.13.3" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
            <w xml:id="fiction.13.4" lemma="walk" pos="VERB" msd="VerbForm=Inf" join="right">walk</w>
            <pc xml:id="fiction.13.5" lemma="?" pos="PUNCT" join="right">?</pc>
            <pc xml:id="fiction.13.6" lemma="&quot;" pos="PUNCT">"</pc>
            <w xml:id="fiction.13.7" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="fiction.13.8" lemma="ask" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">asked</w>
            <pc xml:id="fiction.13.9" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:punct" target="#fiction.13.4 #fiction.13.1"/>
              <link ana="ud-syn:aux" target="#fiction.13.4 #fiction.13.2"/>
              <link ana="ud-syn:nsubj" target="#fiction.13.4 #fiction.13.3"/>
              <link ana="ud-syn:advcl" target="#fiction.13.8 #fiction.13.4"/>
              <link ana="ud-syn:punct" target="#fiction.13.4 #fiction.13.5"/>
              <link ana="ud-syn:punct" target="#fiction.13.4 #fiction.13.6"/>
              <link ana="ud-syn:nsubj" target="#fiction.13.8 #fiction.13.7"/>
              <link ana="ud-syn:root" target="#fiction.13 #fiction.13.8"/>
              <link ana="ud-syn:punct" target="#fiction.13.8 #fiction.13.9"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.14">
            <pc xml:id="fiction.14.1" lemma="&quot;" pos="PUNCT" join="right">"</pc>
            <w xml:id="fiction.14.2" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="fiction.14.3" lemma="can" pos="AUX" msd="VerbForm=Fin" join="right">can</w>
            <pc xml:id="fiction.14.4" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.14.5" lemma="but" pos="CCONJ">but</w>
            <w xml:id="fiction.14.6" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.14.7" lemma="sheep" pos="NOUN" msd="Number=Sing">sheep</w>
            <w xml:id="fiction.14.8" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">does</w>
            <w xml:id="fiction.14.9" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
            <w xml:id="fiction.14.10" lemma="like" pos="ADP">like</w>
            <w xml:id="fiction.14.11" lemma="stair" pos="NOUN" msd="Number=Plur" join="right">stairs</w>
            <pc xml:id="fiction.14.12" lemma="." pos="PUNCT" join="right">.</pc>
            <pc xml:id="fiction.14.13" lemma="&quot;" pos="PUNCT">"</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:punct" target="#fiction.14.3 #fiction.14.1"/>
              <link ana="ud-syn:nsubj" target="#fiction.14.3 #fiction.14.2"/>
              <link ana="ud-syn:root" target="#fiction.14 #fiction.14.3"/>
              <link ana="ud-syn:punct" target="#fiction.14.10 #fiction.14.4"/>
              <link ana="ud-syn:cc" target="#fiction.14.10 #fiction.14.5"/>
              <link ana="ud-syn:det" target="#fiction.14.7 #fiction.14.6"/>
              <link ana="ud-syn:nsubj" target="#fiction.14.10 #fiction.14.7"/>
              <link ana="ud-syn:aux" target="#fiction.14.10 #fiction.14.8"/>
              <link ana="ud-syn:advmod" target="#fiction.14.10 #fiction.14.9"/>
              <link ana="ud-syn:conj" target="#fiction.14.3 #fiction.14.10"/>
              <link ana="ud-syn:obj" target="#fiction.14.10 #fiction.14.11"/>
              <link ana="ud-syn:punct" target="#fiction.14.3 #fiction.14.12"/>
              <link ana="ud-syn:punct" target="#fiction.14.3 #fiction.14.13"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.15">
            <w xml:id="fiction.15.1" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">He</w>
            <w xml:id="fiction.15.2" lemma="try" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">tried</w>
            <w xml:id="fiction.15.3" lemma="to" pos="PART">to</w>
            <w xml:id="fiction.15.4" lemma="stand" pos="VERB" msd="VerbForm=Inf">stand</w>
            <w xml:id="fiction.15.5" lemma="and" pos="CCONJ">and</w>
            <w xml:id="fiction.15.6" lemma="fell" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">fell</w>
            <w xml:id="fiction.15.7" lemma="back" pos="ADV">back</w>
            <w xml:id="fiction.15.8" lemma="against" pos="ADP">against</w>
            <w xml:id="fiction.15.9" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.15.10" lemma="side" pos="NOUN" msd="Number=Sing" join="right">side</w>
            <pc xml:id="fiction.15.11" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#fiction.15.2 #fiction.15.1"/>
              <link ana="ud-syn:root" target="#fiction.15 #fiction.15.2"/>
              <link ana="ud-syn:mark" target="#fiction.15.4 #fiction.15.3"/>
              <link ana="ud-syn:xcomp" target="#fiction.15.2 #fiction.15.4"/>
              <link ana="ud-syn:cc" target="#fiction.15.6 #fiction.15.5"/>
              <link ana="ud-syn:conj" target="#fiction.15.2 #fiction.15.6"/>
              <link ana="ud-syn:advmod" target="#fiction.15.10 #fiction.15.7"/>
              <link ana="ud-syn:case" target="#fiction.15.10 #fiction.15.8"/>
              <link ana="ud-syn:det" target="#fiction.15.10 #fiction.15.9"/>
              <link ana="ud-syn:obl" target="#fiction.15.6 #fiction.15.10"/>
              <link ana="ud-syn:punct" target="#fiction.15.2 #fiction.15.11"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.16">
            <w xml:id="fiction.16.1" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
            <w xml:id="fiction.16.2" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">did</w>
            <w xml:id="fiction.16.3" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
            <w xml:id="fiction.16.4" lemma="want" pos="VERB" msd="VerbForm=Inf">want</w>
            <w xml:id="fiction.16.5" lemma="to" pos="PART">to</w>
            <w xml:id="fiction.16.6" lemma="wound" pos="VERB" msd="VerbForm=Inf">wound</w>
            <w xml:id="fiction.16.7" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
            <w xml:id="fiction.16.8" lemma="pride" pos="NOUN" msd="Number=Sing" join="right">pride</w>
            <pc xml:id="fiction.16.9" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.16.10" lemma="so" pos="ADV">so</w>
            <w xml:id="fiction.16.11" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="fiction.16.12" lemma="ask" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">asked</w>
            <w xml:id="fiction.16.13" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
            <w xml:id="fiction.16.14" lemma="to" pos="PART">to</w>
            <w xml:id="fiction.16.15" lemma="hold" pos="VERB" msd="VerbForm=Inf">hold</w>
            <w xml:id="fiction.16.16" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.16.17" lemma="lamp" pos="NOUN" msd="Number=Sing">lamp</w>
            <w xml:id="fiction.16.18" lemma="and" pos="CCONJ">and</w>
            <w xml:id="fiction.16.19" lemma="take" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">took</w>
            <w xml:id="fiction.16.20" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
            <w xml:id="fiction.16.21" lemma="arm" pos="NOUN" msd="Number=Sing" join="right">arm</w>
            <pc xml:id="fiction.16.22" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#fiction.16.4 #fiction.16.1"/>
              <link ana="ud-syn:aux" target="#fiction.16.4 #fiction.16.2"/>
              <link ana="ud-syn:advmod" target="#fiction.16.4 #fiction.16.3"/>
              <link ana="ud-syn:root" target="#fiction.16 #fiction.16.4"/>
              <link ana="ud-syn:mark" target="#fiction.16.6 #fiction.16.5"/>
              <link ana="ud-syn:xcomp" target="#fiction.16.4 #fiction.16.6"/>
              <link ana="ud-syn:nmod_poss" target="#fiction.16.8 #fiction.16.7"/>
              <link ana="ud-syn:obj" target="#fiction.16.6 #fiction.16.8"/>
              <link ana="ud-syn:punct" target="#fiction.16.10 #fiction.16.9"/>
              <link ana="ud-syn:advmod" target="#fiction.16.8 #fiction.16.10"/>
              <link ana="ud-syn:nsubj" target="#fiction.16.12 #fiction.16.11"/>
              <link ana="ud-syn:parataxis" target="#fiction.16.4 #fiction.16.12"/>
              <link ana="ud-syn:obj" target="#fiction.16.12 #fiction.16.13"/>
              <link ana="ud-syn:mark" target="#fiction.16.15 #fiction.16.14"/>
              <link ana="ud-syn:advcl" target="#fiction.16.12 #fiction.16.15"/>
              <link ana="ud-syn:det" target="#fiction.16.17 #fiction.16.16"/>
              <link ana="ud-syn:obj" target="#fiction.16.15 #fiction.16.17"/>
              <link ana="ud-syn:cc" target="#fiction.16.19 #fiction.16.18"/>
              <link ana="ud-syn:conj" target="#fiction.16.12 #fiction.16.19"/>
              <link ana="ud-syn:nmod_poss" target="#fiction.16.21 #fiction.16.20"/>
              <link ana="ud-syn:obj" target="#fiction.16.19 #fiction.16.21"/>
              <link ana="ud-syn:punct" target="#fiction.16.4 #fiction.16.22"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="fiction.17">
            <w xml:id="fiction.17.1" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">They</w>
            <w xml:id="fiction.17.2" lemma="make" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">made</w>
            <w xml:id="fiction.17.3" lemma="their" pos="PRON" msd="Case=Gen|Number=Plur|Person=3|Poss=Yes|PronType=Prs">their</w>
            <w xml:id="fiction.17.4" lemma="way" pos="NOUN" msd="Number=Sing">way</w>
            <w xml:id="fiction.17.5" lemma="back" pos="ADV">back</w>
            <w xml:id="fiction.17.6" lemma="to" pos="ADP">to</w>
            <w xml:id="fiction.17.7" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.17.8" lemma="house" pos="NOUN" msd="Number=Sing" join="right">house</w>
            <pc xml:id="fiction.17.9" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.17.10" lemma="and" pos="CCONJ">and</w>
            <w xml:id="fiction.17.11" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.17.12" lemma="sheep" pos="NOUN" msd="Number=Plur">sheep</w>
            <w xml:id="fiction.17.13" lemma="follow" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">followed</w>
            <w xml:id="fiction.17.14" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
            <w xml:id="fiction.17.15" lemma="like" pos="ADP">like</w>
            <w xml:id="fiction.17.16" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="fiction.17.17" lemma="dog" pos="NOUN" msd="Number=Sing" join="right">dog</w>
            <pc xml:id="fiction.17.18" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#fiction.17.2 #fiction.17.1"/>
              <link ana="ud-syn:root" target="#fiction.17 #fiction.17.2"/>
              <link ana="ud-syn:nmod_poss" target="#fiction.17.4 #fiction.17.3"/>
              <link ana="ud-syn:obj" target="#fiction.17.2 #fiction.17.4"/>
              <link ana="ud-syn:advmod" target="#fiction.17.8 #fiction.17.5"/>
              <link ana="ud-syn:case" target="#fiction.17.8 #fiction.17.6"/>
              <link ana="ud-syn:det" target="#fiction.17.8 #fiction.17.7"/>
              <link ana="ud-syn:obl" target="#fiction.17.2 #fiction.17.8"/>
              <link ana="ud-syn:punct" target="#fiction.17.13 #fiction.17.9"/>
              <link ana="ud-syn:cc" target="#fiction.17.13 #fiction.17.10"/>
              <link ana="ud-syn:det" target="#fiction.17.12 #fiction.17.11"/>
              <link ana="ud-syn:nsubj" target="#fiction.17.13 #fiction.17.12"/>
              <link ana="ud-syn:conj" target="#fiction.17.2 #fiction.17.13"/>
              <link ana="ud-syn:obj" target="#fiction.17.13 #fiction.17.14"/>
              <link ana="ud-syn:case" target="#fiction.17.17 #fiction.17.15"/>
              <link ana="ud-syn:det" target="#fiction.17.17 #fiction.17.16"/>
              <link ana="ud-syn:obl" target="#fiction.17.2 #fiction.17.17"/>
              <link ana="ud-syn:punct" target="#fiction.17.2 #fiction.17.18"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.18">
            <w xml:id="fiction.18.1" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
            <w xml:id="fiction.18.2" lemma="wash" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">washed</w>
            <w xml:id="fiction.18.3" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.18.4" lemma="wind" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">wound</w>
            <w xml:id="fiction.18.5" lemma="and" pos="CCONJ">and</w>
            <w xml:id="fiction.18.6" lemma="wound" pos="NOUN" msd="Number=Sing">wound</w>
            <w xml:id="fiction.18.7" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="fiction.18.8" lemma="clean" pos="VERB" msd="VerbForm=Inf">clean</w>
            <w xml:id="fiction.18.9" lemma="cloth" pos="NOUN" msd="Number=Sing">cloth</w>
            <w xml:id="fiction.18.10" lemma="round" pos="ADV">round</w>
            <w xml:id="fiction.18.11" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">his</w>
            <w xml:id="fiction.18.12" lemma="head" pos="NOUN" msd="Number=Sing" join="right">head</w>
            <pc xml:id="fiction.18.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#fiction.18.2 #fiction.18.1"/>
              <link ana="ud-syn:root" target="#fiction.18 #fiction.18.2"/>
              <link ana="ud-syn:det" target="#fiction.18.4 #fiction.18.3"/>
              <link ana="ud-syn:obj" target="#fiction.18.2 #fiction.18.4"/>
              <link ana="ud-syn:cc" target="#fiction.18.6 #fiction.18.5"/>
              <link ana="ud-syn:conj" target="#fiction.18.2 #fiction.18.6"/>
              <link ana="ud-syn:det" target="#fiction.18.9 #fiction.18.7"/>
              <link ana="ud-syn:amod" target="#fiction.18.9 #fiction.18.8"/>
              <link ana="ud-syn:obj" target="#fiction.18.6 #fiction.18.9"/>
              <link ana="ud-syn:advmod" target="#fiction.18.6 #fiction.18.10"/>
              <link ana="ud-syn:nmod_poss" target="#fiction.18.12 #fiction.18.11"/>
              <link ana="ud-syn:obl" target="#fiction.18.6 #fiction.18.12"/>
              <link ana="ud-syn:punct" target="#fiction.18.2 #fiction.18.13"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.19">
            <w xml:id="fiction.19.1" lemma="then" pos="ADV" msd="PronType=Dem">Then</w>
            <w xml:id="fiction.19.2" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="fiction.19.3" lemma="read" pos="VERB" msd="VerbForm=Inf">read</w>
            <w xml:id="fiction.19.4" lemma="to" pos="ADP">to</w>
            <w xml:id="fiction.19.5" lemma="he" pos="PRON" msd="Case=Acc|Gender=Masc|Number=Sing|Person=3|PronType=Prs">him</w>
            <w xml:id="fiction.19.6" lemma="until" pos="SCONJ">until</w>
            <w xml:id="fiction.19.7" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
            <w xml:id="fiction.19.8" lemma="fall" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">fell</w>
            <w xml:id="fiction.19.9" lemma="asleep" pos="ADV" join="right">asleep</w>
            <pc xml:id="fiction.19.10" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:advmod" target="#fiction.19.3 #fiction.19.1"/>
              <link ana="ud-syn:nsubj" target="#fiction.19.3 #fiction.19.2"/>
              <link ana="ud-syn:root" target="#fiction.19 #fiction.19.3"/>
              <link ana="ud-syn:case" target="#fiction.19.5 #fiction.19.4"/>
              <link ana="ud-syn:obl" target="#fiction.19.3 #fiction.19.5"/>
              <link ana="ud-syn:mark" target="#fiction.19.8 #fiction.19.6"/>
              <link ana="ud-syn:nsubj" target="#fiction.19.8 #fiction.19.7"/>
              <link ana="ud-syn:advcl" target="#fiction.19.3 #fiction.19.8"/>
              <link ana="ud-syn:advmod" target="#fiction.19.8 #fiction.19.9"/>
              <link ana="ud-syn:punct" target="#fiction.19.3 #fiction.19.10"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.20">
            <w xml:id="fiction.20.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="fiction.20.2" lemma="tire" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">tired</w>
            <w xml:id="fiction.20.3" lemma="sheep" pos="NOUN" msd="Number=Plur">sheep</w>
            <w xml:id="fiction.20.4" lemma="lay" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lay</w>
            <w xml:id="fiction.20.5" lemma="down" pos="ADP">down</w>
            <w xml:id="fiction.20.6" lemma="before" pos="SCONJ">before</w>
            <w xml:id="fiction.20.7" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.20.8" lemma="fire" pos="NOUN" msd="Number=Sing">fire</w>
            <w xml:id="fiction.20.9" lemma="as" pos="SCONJ" msd="ExtPos=SCONJ">as</w>
            <w xml:id="fiction.20.10" lemma="if" pos="SCONJ">if</w>
            <w xml:id="fiction.20.11" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="fiction.20.12" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="fiction.20.13" lemma="always" pos="ADV" msd="PronType=Tot">always</w>
            <w xml:id="fiction.20.14" lemma="live" pos="VERB" msd="Tense=Past|VerbForm=Part">lived</w>
            <w xml:id="fiction.20.15" lemma="there" pos="ADV" msd="PronType=Dem" join="right">there</w>
            <pc xml:id="fiction.20.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#fiction.20.3 #fiction.20.1"/>
              <link ana="ud-syn:amod" target="#fiction.20.3 #fiction.20.2"/>
              <link ana="ud-syn:nsubj" target="#fiction.20.4 #fiction.20.3"/>
              <link ana="ud-syn:root" target="#fiction.20 #fiction.20.4"/>
              <link ana="ud-syn:compound_prt" target="#fiction.20.4 #fiction.20.5"/>
              <link ana="ud-syn:mark" target="#fiction.20.8 #fiction.20.6"/>
              <link ana="ud-syn:det" target="#fiction.20.8 #fiction.20.7"/>
              <link ana="ud-syn:obl" target="#fiction.20.4 #fiction.20.8"/>
              <link ana="ud-syn:mark" target="#fiction.20.14 #fiction.20.9"/>
              <link ana="ud-syn:fixed" target="#fiction.20.9 #fiction.20.10"/>
              <link ana="ud-syn:nsubj" target="#fiction.20.14 #fiction.20.11"/>
              <link ana="ud-syn:aux" target="#fiction.20.14 #fiction.20.12"/>
              <link ana="ud-syn:advmod" target="#fiction.20.14 #fiction.20.13"/>
              <link ana="ud-syn:acl" target="#fiction.20.8 #fiction.20.14"/>
              <link ana="ud-syn:advmod" target="#fiction.20.14 #fiction.20.15"/>
              <link ana="ud-syn:punct" target="#fiction.20.4 #fiction.20.16"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="fiction.21">
            <w xml:id="fiction.21.1" lemma="when" pos="ADV" msd="PronType=Int">When</w>
            <w xml:id="fiction.21.2" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="fiction.21.3" lemma="wake" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin" join="right">woke</w>
            <pc xml:id="fiction.21.4" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.21.5" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
            <w xml:id="fiction.21.6" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="fiction.21.7" lemma="already" pos="ADV">already</w>
            <w xml:id="fiction.21.8" lemma="leave" pos="VERB" msd="Tense=Past|VerbForm=Part" join="right">left</w>
            <pc xml:id="fiction.21.9" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:advmod" target="#fiction.21.3 #fiction.21.1"/>
              <link ana="ud-syn:nsubj" target="#fiction.21.3 #fiction.21.2"/>
              <link ana="ud-syn:advcl" target="#fiction.21.8 #fiction.21.3"/>
              <link ana="ud-syn:punct" target="#fiction.21.3 #fiction.21.4"/>
              <link ana="ud-syn:nsubj" target="#fiction.21.8 #fiction.21.5"/>
              <link ana="ud-syn:aux" target="#fiction.21.8 #fiction.21.6"/>
              <link ana="ud-syn:advmod" target="#fiction.21.8 #fiction.21.7"/>
              <link ana="ud-syn:root" target="#fiction.21 #fiction.21.8"/>
              <link ana="ud-syn:punct" target="#fiction.21.8 #fiction.21.9"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.22">
            <w xml:id="fiction.22.1" lemma="his" pos="PRON" msd="Case=Gen|Gender=Masc|Number=Sing|Person=3|Poss=Yes|PronType=Prs">His</w>
            <w xml:id="fiction.22.2" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">saw</w>
            <w xml:id="fiction.22.3" lemma="lie" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">lay</w>
            <w xml:id="fiction.22.4" lemma="on" pos="ADP">on</w>
            <w xml:id="fiction.22.5" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.22.6" lemma="table" pos="NOUN" msd="Number=Sing" join="right">table</w>
            <pc xml:id="fiction.22.7" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.22.8" lemma="and" pos="CCONJ">and</w>
            <w xml:id="fiction.22.9" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="fiction.22.10" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">saw</w>
            <w xml:id="fiction.22.11" lemma="that" pos="SCONJ">that</w>
            <w xml:id="fiction.22.12" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
            <w xml:id="fiction.22.13" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="fiction.22.14" lemma="make" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">made</w>
            <w xml:id="fiction.22.15" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="fiction.22.16" lemma="new" pos="ADJ" msd="Degree=Pos">new</w>
            <w xml:id="fiction.22.17" lemma="rail" pos="NOUN" msd="Number=Sing">rail</w>
            <w xml:id="fiction.22.18" lemma="for" pos="ADP">for</w>
            <w xml:id="fiction.22.19" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.22.20" lemma="stair" pos="NOUN" msd="Number=Plur" join="right">stairs</w>
            <pc xml:id="fiction.22.21" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nmod_poss" target="#fiction.22.2 #fiction.22.1"/>
              <link ana="ud-syn:nsubj" target="#fiction.22.3 #fiction.22.2"/>
              <link ana="ud-syn:root" target="#fiction.22 #fiction.22.3"/>
              <link ana="ud-syn:case" target="#fiction.22.6 #fiction.22.4"/>
              <link ana="ud-syn:det" target="#fiction.22.6 #fiction.22.5"/>
              <link ana="ud-syn:obl" target="#fiction.22.3 #fiction.22.6"/>
              <link ana="ud-syn:punct" target="#fiction.22.10 #fiction.22.7"/>
              <link ana="ud-syn:cc" target="#fiction.22.10 #fiction.22.8"/>
              <link ana="ud-syn:nsubj" target="#fiction.22.10 #fiction.22.9"/>
              <link ana="ud-syn:conj" target="#fiction.22.3 #fiction.22.10"/>
              <link ana="ud-syn:mark" target="#fiction.22.14 #fiction.22.11"/>
              <link ana="ud-syn:nsubj" target="#fiction.22.14 #fiction.22.12"/>
              <link ana="ud-syn:aux" target="#fiction.22.14 #fiction.22.13"/>
              <link ana="ud-syn:ccomp" target="#fiction.22.10 #fiction.22.14"/>
              <link ana="ud-syn:det" target="#fiction.22.17 #fiction.22.15"/>
              <link ana="ud-syn:amod" target="#fiction.22.17 #fiction.22.16"/>
              <link ana="ud-syn:obj" target="#fiction.22.14 #fiction.22.17"/>
              <link ana="ud-syn:case" target="#fiction.22.20 #fiction.22.18"/>
              <link ana="ud-syn:det" target="#fiction.22.20 #fiction.22.19"/>
              <link ana="ud-syn:nmod" target="#fiction.22.17 #fiction.22.20"/>
              <link ana="ud-syn:punct" target="#fiction.22.3 #fiction.22.21"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.23">
            <w xml:id="fiction.23.1" lemma="beside" pos="ADP">Beside</w>
            <w xml:id="fiction.23.2" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="fiction.23.3" lemma="he" pos="PRON" msd="Case=Nom|Gender=Masc|Number=Sing|Person=3|PronType=Prs">he</w>
            <w xml:id="fiction.23.4" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="fiction.23.5" lemma="put" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">put</w>
            <w xml:id="fiction.23.6" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="fiction.23.7" lemma="wild" pos="ADJ" msd="Degree=Pos">wild</w>
            <w xml:id="fiction.23.8" lemma="rise" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">rose</w>
            <w xml:id="fiction.23.9" lemma="with" pos="ADP">with</w>
            <w xml:id="fiction.23.10" lemma="three" pos="NUM" msd="NumForm=Word|NumType=Card">three</w>
            <w xml:id="fiction.23.11" lemma="dark" pos="ADJ" msd="Degree=Pos">dark</w>
            <w xml:id="fiction.23.12" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">leaves</w>
            <pc xml:id="fiction.23.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:case" target="#fiction.23.2 #fiction.23.1"/>
              <link ana="ud-syn:obl" target="#fiction.23.5 #fiction.23.2"/>
              <link ana="ud-syn:nsubj" target="#fiction.23.5 #fiction.23.3"/>
              <link ana="ud-syn:aux" target="#fiction.23.5 #fiction.23.4"/>
              <link ana="ud-syn:root" target="#fiction.23 #fiction.23.5"/>
              <link ana="ud-syn:det" target="#fiction.23.8 #fiction.23.6"/>
              <link ana="ud-syn:amod" target="#fiction.23.8 #fiction.23.7"/>
              <link ana="ud-syn:obj" target="#fiction.23.5 #fiction.23.8"/>
              <link ana="ud-syn:case" target="#fiction.23.12 #fiction.23.9"/>
              <link ana="ud-syn:nummod" target="#fiction.23.12 #fiction.23.10"/>
              <link ana="ud-syn:amod" target="#fiction.23.12 #fiction.23.11"/>
              <link ana="ud-syn:acl" target="#fiction.23.8 #fiction.23.12"/>
              <link ana="ud-syn:punct" target="#fiction.23.5 #fiction.23.13"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.24">
            <w xml:id="fiction.24.1" lemma="outside" pos="ADP" join="right">Outside</w>
            <pc xml:id="fiction.24.2" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.24.3" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.24.4" lemma="sheep" pos="NOUN" msd="Number=Sing">sheep</w>
            <w xml:id="fiction.24.5" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">was</w>
            <w xml:id="fiction.24.6" lemma="calmly" pos="ADV">calmly</w>
            <w xml:id="fiction.24.7" lemma="eat" pos="VERB" msd="Tense=Pres|VerbForm=Part">eating</w>
            <w xml:id="fiction.24.8" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
            <w xml:id="fiction.24.9" lemma="father" pos="NOUN" msd="Number=Sing" join="right">father</w>
            <w xml:id="fiction.24.10" lemma="'s" pos="PART">'s</w>
            <w xml:id="fiction.24.11" lemma="bean" pos="NOUN" msd="Number=Plur" join="right">beans</w>
            <pc xml:id="fiction.24.12" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:advmod" target="#fiction.24.7 #fiction.24.1"/>
              <link ana="ud-syn:punct" target="#fiction.24.1 #fiction.24.2"/>
              <link ana="ud-syn:det" target="#fiction.24.4 #fiction.24.3"/>
              <link ana="ud-syn:nsubj" target="#fiction.24.7 #fiction.24.4"/>
              <link ana="ud-syn:aux" target="#fiction.24.7 #fiction.24.5"/>
              <link ana="ud-syn:advmod" target="#fiction.24.7 #fiction.24.6"/>
              <link ana="ud-syn:root" target="#fiction.24 #fiction.24.7"/>
              <link ana="ud-syn:iobj" target="#fiction.24.7 #fiction.24.8"/>
              <link ana="ud-syn:nmod_poss" target="#fiction.24.11 #fiction.24.9"/>
              <link ana="ud-syn:case" target="#fiction.24.9 #fiction.24.10"/>
              <link ana="ud-syn:obj" target="#fiction.24.7 #fiction.24.11"/>
              <link ana="ud-syn:punct" target="#fiction.24.7 #fiction.24.12"/>
            </linkGrp>
          </s>
          <s xml:id="fiction.25">
            <w xml:id="fiction.25.1" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
            <w xml:id="fiction.25.2" lemma="never" pos="ADV" msd="PronType=Neg">never</w>
            <w xml:id="fiction.25.3" lemma="see" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">saw</w>
            <w xml:id="fiction.25.4" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.25.5" lemma="man" pos="NOUN" msd="Number=Sing">man</w>
            <w xml:id="fiction.25.6" lemma="again" pos="ADV" join="right">again</w>
            <pc xml:id="fiction.25.7" lemma="," pos="PUNCT">,</pc>
            <w xml:id="fiction.25.8" lemma="but" pos="CCONJ">but</w>
            <w xml:id="fiction.25.9" lemma="every" pos="DET" msd="PronType=Tot">every</w>
            <w xml:id="fiction.25.10" lemma="spring" pos="NOUN" msd="Number=Sing">spring</w>
            <w xml:id="fiction.25.11" lemma="after" pos="ADP">after</w>
            <w xml:id="fiction.25.12" lemma="that" pos="DET" msd="Number=Sing|PronType=Dem">that</w>
            <w xml:id="fiction.25.13" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="fiction.25.14" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">found</w>
            <w xml:id="fiction.25.15" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="fiction.25.16" lemma="rose" pos="NOUN" msd="Number=Sing">rose</w>
            <w xml:id="fiction.25.17" lemma="on" pos="ADP">on</w>
            <w xml:id="fiction.25.18" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="fiction.25.19" lemma="step" pos="NOUN" msd="Number=Sing" join="right">step</w>
            <pc xml:id="fiction.25.20" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#fiction.25.3 #fiction.25.1"/>
              <link ana="ud-syn:advmod" target="#fiction.25.3 #fiction.25.2"/>
              <link ana="ud-syn:root" target="#fiction.25 #fiction.25.3"/>
              <link ana="ud-syn:det" target="#fiction.25.5 #fiction.25.4"/>
              <link ana="ud-syn:obj" target="#fiction.25.3 #fiction.25.5"/>
              <link ana="ud-syn:advmod" target="#fiction.25.3 #fiction.25.6"/>
              <link ana="ud-syn:punct" target="#fiction.25.14 #fiction.25.7"/>
              <link ana="ud-syn:cc" target="#fiction.25.14 #fiction.25.8"/>
              <link ana="ud-syn:det" target="#fiction.25.10 #fiction.25.9"/>
              <link ana="ud-syn:obl_unmarked" target="#fiction.25.14 #fiction.25.10"/>
              <link ana="ud-syn:case" target="#fiction.25.12 #fiction.25.11"/>
              <link ana="ud-syn:det" target="#fiction.25.10 #fiction.25.12"/>
              <link ana="ud-syn:nsubj" target="#fiction.25.14 #fiction.25.13"/>
              <link ana="ud-syn:conj" target="#fiction.25.3 #fiction.25.14"/>
              <link ana="ud-syn:det" target="#fiction.25.16 #fiction.25.15"/>
              <link ana="ud-syn:obj" target="#fiction.25.14 #fiction.25.16"/>
              <link ana="ud-syn:case" target="#fiction.25.19 #fiction.25.17"/>
              <link ana="ud-syn:det" target="#fiction.25.19 #fiction.25.18"/>
              <link ana="ud-syn:nmod" target="#fiction.25.16 #fiction.25.19"/>
              <link ana="ud-syn:punct" target="#fiction.25.3 #fiction.25.20"/>
            </linkGrp>
          </s>
        </p>
      </body>
    </text>
  </TEI>
  <TEI xml:id="recipe">
    <teiHeader>
      <fileDesc>
        <titleStmt>
          <title>Flatbread with onions and sage</title>
        </titleStmt>
        <publicationStmt>
          <p>Distributed with corpusqa as sample data.</p>
        </publicationStmt>
        <sourceDesc>
          <p>Written for corpusqa.</p>
        </sourceDesc>
      </fileDesc>
      <profileDesc>
        <textClass>
          <keywords>
            <term type="genre">recipe</term>
          </keywords>
        </textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="en">
      <body>
        <p>
          <s xml:id="recipe.1">
            <w xml:id="recipe.1.1" lemma="this" pos="DET" msd="Number=Sing|PronType=Dem">This</w>
            <w xml:id="recipe.1.2" lemma="bread" pos="NOUN" msd="Number=Sing">bread</w>
            <w xml:id="recipe.1.3" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
            <w xml:id="recipe.1.4" lemma="light" pos="ADJ" msd="Degree=Pos" join="right">light</w>
            <pc xml:id="recipe.1.5" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.1.6" lemma="cheap" pos="ADJ" msd="Degree=Pos">cheap</w>
            <w xml:id="recipe.1.7" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.1.8" lemma="very" pos="ADV">very</w>
            <w xml:id="recipe.1.9" lemma="little" pos="ADJ" msd="Degree=Pos">little</w>
            <w xml:id="recipe.1.10" lemma="work" pos="NOUN" msd="Number=Sing" join="right">work</w>
            <pc xml:id="recipe.1.11" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#recipe.1.2 #recipe.1.1"/>
              <link ana="ud-syn:nsubj" target="#recipe.1.4 #recipe.1.2"/>
              <link ana="ud-syn:cop" target="#recipe.1.4 #recipe.1.3"/>
              <link ana="ud-syn:root" target="#recipe.1 #recipe.1.4"/>
              <link ana="ud-syn:punct" target="#recipe.1.6 #recipe.1.5"/>
              <link ana="ud-syn:conj" target="#recipe.1.4 #recipe.1.6"/>
              <link ana="ud-syn:cc" target="#recipe.1.10 #recipe.1.7"/>
              <link ana="ud-syn:advmod" target="#recipe.1.9 #recipe.1.8"/>
              <link ana="ud-syn:amod" target="#recipe.1.10 #recipe.1.9"/>
              <link ana="ud-syn:conj" target="#recipe.1.4 #recipe.1.10"/>
              <link ana="ud-syn:punct" target="#recipe.1.4 #recipe.1.11"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.2">
            <w xml:id="recipe.2.1" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">You</w>
            <w xml:id="recipe.2.2" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="recipe.2.3" lemma="need" pos="VERB" msd="VerbForm=Inf">need</w>
            <w xml:id="recipe.2.4" lemma="500" pos="NUM" msd="NumForm=Digit|NumType=Card">500</w>
            <w xml:id="recipe.2.5" lemma="gram" pos="NOUN" msd="Number=Plur">grams</w>
            <w xml:id="recipe.2.6" lemma="of" pos="ADP">of</w>
            <w xml:id="recipe.2.7" lemma="flour" pos="NOUN" msd="Number=Sing" join="right">flour</w>
            <pc xml:id="recipe.2.8" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.2.9" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.2.10" lemma="spoonful" pos="ADJ" msd="Degree=Pos">spoonful</w>
            <w xml:id="recipe.2.11" lemma="of" pos="ADP">of</w>
            <w xml:id="recipe.2.12" lemma="yeast" pos="NOUN" msd="Number=Sing" join="right">yeast</w>
            <pc xml:id="recipe.2.13" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.2.14" lemma="some" pos="DET" msd="PronType=Ind">some</w>
            <w xml:id="recipe.2.15" lemma="warm" pos="ADJ" msd="Degree=Pos">warm</w>
            <w xml:id="recipe.2.16" lemma="water" pos="NOUN" msd="Number=Sing" join="right">water</w>
            <pc xml:id="recipe.2.17" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.2.18" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
            <w xml:id="recipe.2.19" lemma="onion" pos="NOUN" msd="Number=Plur">onions</w>
            <w xml:id="recipe.2.20" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.2.21" lemma="twelve" pos="NUM" msd="NumForm=Word|NumType=Card">twelve</w>
            <w xml:id="recipe.2.22" lemma="sage" pos="NOUN" msd="Number=Sing">sage</w>
            <w xml:id="recipe.2.23" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">leaves</w>
            <pc xml:id="recipe.2.24" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#recipe.2.3 #recipe.2.1"/>
              <link ana="ud-syn:aux" target="#recipe.2.3 #recipe.2.2"/>
              <link ana="ud-syn:root" target="#recipe.2 #recipe.2.3"/>
              <link ana="ud-syn:nummod" target="#recipe.2.5 #recipe.2.4"/>
              <link ana="ud-syn:obj" target="#recipe.2.3 #recipe.2.5"/>
              <link ana="ud-syn:case" target="#recipe.2.7 #recipe.2.6"/>
              <link ana="ud-syn:nmod" target="#recipe.2.5 #recipe.2.7"/>
              <link ana="ud-syn:punct" target="#recipe.2.10 #recipe.2.8"/>
              <link ana="ud-syn:det" target="#recipe.2.10 #recipe.2.9"/>
              <link ana="ud-syn:conj" target="#recipe.2.5 #recipe.2.10"/>
              <link ana="ud-syn:case" target="#recipe.2.12 #recipe.2.11"/>
              <link ana="ud-syn:nmod" target="#recipe.2.10 #recipe.2.12"/>
              <link ana="ud-syn:punct" target="#recipe.2.16 #recipe.2.13"/>
              <link ana="ud-syn:det" target="#recipe.2.16 #recipe.2.14"/>
              <link ana="ud-syn:amod" target="#recipe.2.16 #recipe.2.15"/>
              <link ana="ud-syn:conj" target="#recipe.2.12 #recipe.2.16"/>
              <link ana="ud-syn:punct" target="#recipe.2.19 #recipe.2.17"/>
              <link ana="ud-syn:nummod" target="#recipe.2.19 #recipe.2.18"/>
              <link ana="ud-syn:conj" target="#recipe.2.16 #recipe.2.19"/>
              <link ana="ud-syn:cc" target="#recipe.2.23 #recipe.2.20"/>
              <link ana="ud-syn:nummod" target="#recipe.2.23 #recipe.2.21"/>
              <link ana="ud-syn:compound" target="#recipe.2.23 #recipe.2.22"/>
              <link ana="ud-syn:conj" target="#recipe.2.5 #recipe.2.23"/>
              <link ana="ud-syn:punct" target="#recipe.2.3 #recipe.2.24"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.3">
            <w xml:id="recipe.3.1" lemma="read" pos="VERB" msd="VerbForm=Inf">Read</w>
            <w xml:id="recipe.3.2" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.3.3" lemma="whole" pos="ADJ" msd="Degree=Pos">whole</w>
            <w xml:id="recipe.3.4" lemma="recipe" pos="NOUN" msd="Number=Sing">recipe</w>
            <w xml:id="recipe.3.5" lemma="before" pos="SCONJ">before</w>
            <w xml:id="recipe.3.6" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
            <w xml:id="recipe.3.7" lemma="start" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin" join="right">start</w>
            <pc xml:id="recipe.3.8" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.3.9" lemma="as" pos="ADP">as</w>
            <w xml:id="recipe.3.10" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.3.11" lemma="dough" pos="NOUN" msd="Number=Sing">dough</w>
            <w xml:id="recipe.3.12" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="recipe.3.13" lemma="not" pos="PART" msd="Polarity=Neg">not</w>
            <w xml:id="recipe.3.14" lemma="wait" pos="VERB" msd="VerbForm=Inf">wait</w>
            <w xml:id="recipe.3.15" lemma="for" pos="ADP">for</w>
            <w xml:id="recipe.3.16" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs" join="right">you</w>
            <pc xml:id="recipe.3.17" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.3 #recipe.3.1"/>
              <link ana="ud-syn:det" target="#recipe.3.4 #recipe.3.2"/>
              <link ana="ud-syn:amod" target="#recipe.3.4 #recipe.3.3"/>
              <link ana="ud-syn:obj" target="#recipe.3.1 #recipe.3.4"/>
              <link ana="ud-syn:mark" target="#recipe.3.7 #recipe.3.5"/>
              <link ana="ud-syn:nsubj" target="#recipe.3.7 #recipe.3.6"/>
              <link ana="ud-syn:acl" target="#recipe.3.4 #recipe.3.7"/>
              <link ana="ud-syn:punct" target="#recipe.3.14 #recipe.3.8"/>
              <link ana="ud-syn:case" target="#recipe.3.14 #recipe.3.9"/>
              <link ana="ud-syn:det" target="#recipe.3.11 #recipe.3.10"/>
              <link ana="ud-syn:nsubj" target="#recipe.3.14 #recipe.3.11"/>
              <link ana="ud-syn:aux" target="#recipe.3.14 #recipe.3.12"/>
              <link ana="ud-syn:advmod" target="#recipe.3.14 #recipe.3.13"/>
              <link ana="ud-syn:acl" target="#recipe.3.4 #recipe.3.14"/>
              <link ana="ud-syn:case" target="#recipe.3.16 #recipe.3.15"/>
              <link ana="ud-syn:obl" target="#recipe.3.14 #recipe.3.16"/>
              <link ana="ud-syn:punct" target="#recipe.3.1 #recipe.3.17"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.4">
            <w xml:id="recipe.4.1" lemma="there" pos="PRON">There</w>
            <w xml:id="recipe.4.2" lemma="be" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
            <w xml:id="recipe.4.3" lemma="no" pos="DET" msd="PronType=Neg">no</w>
            <w xml:id="recipe.4.4" lemma="need" pos="NOUN" msd="Number=Sing">need</w>
            <w xml:id="recipe.4.5" lemma="to" pos="PART">to</w>
            <w xml:id="recipe.4.6" lemma="buy" pos="VERB" msd="VerbForm=Inf">buy</w>
            <w xml:id="recipe.4.7" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.4.8" lemma="mixer" pos="NOUN" msd="Number=Sing" join="right">mixer</w>
            <pc xml:id="recipe.4.9" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:expl" target="#recipe.4.2 #recipe.4.1"/>
              <link ana="ud-syn:root" target="#recipe.4 #recipe.4.2"/>
              <link ana="ud-syn:det" target="#recipe.4.4 #recipe.4.3"/>
              <link ana="ud-syn:nsubj" target="#recipe.4.2 #recipe.4.4"/>
              <link ana="ud-syn:mark" target="#recipe.4.6 #recipe.4.5"/>
              <link ana="ud-syn:acl" target="#recipe.4.4 #recipe.4.6"/>
              <link ana="ud-syn:det" target="#recipe.4.8 #recipe.4.7"/>
              <link ana="ud-syn:obj" target="#recipe.4.6 #recipe.4.8"/>
              <link ana="ud-syn:punct" target="#recipe.4.2 #recipe.4.9"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="recipe.5">
            <w xml:id="recipe.5.1" lemma="put" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Put</w>
            <w xml:id="recipe.5.2" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.5.3" lemma="flour" pos="NOUN" msd="Number=Sing">flour</w>
            <w xml:id="recipe.5.4" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.5.5" lemma="yeast" pos="NOUN" msd="Number=Sing">yeast</w>
            <w xml:id="recipe.5.6" lemma="in" pos="ADP">in</w>
            <w xml:id="recipe.5.7" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.5.8" lemma="bowl" pos="NOUN" msd="Number=Sing">bowl</w>
            <w xml:id="recipe.5.9" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.5.10" lemma="make" pos="VERB" msd="VerbForm=Inf">make</w>
            <w xml:id="recipe.5.11" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.5.12" lemma="well" pos="ADV" msd="Degree=Pos">well</w>
            <w xml:id="recipe.5.13" lemma="in" pos="ADP">in</w>
            <w xml:id="recipe.5.14" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.5.15" lemma="middle" pos="NOUN" msd="Number=Sing" join="right">middle</w>
            <pc xml:id="recipe.5.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.5 #recipe.5.1"/>
              <link ana="ud-syn:det" target="#recipe.5.3 #recipe.5.2"/>
              <link ana="ud-syn:obj" target="#recipe.5.1 #recipe.5.3"/>
              <link ana="ud-syn:cc" target="#recipe.5.5 #recipe.5.4"/>
              <link ana="ud-syn:conj" target="#recipe.5.3 #recipe.5.5"/>
              <link ana="ud-syn:case" target="#recipe.5.8 #recipe.5.6"/>
              <link ana="ud-syn:det" target="#recipe.5.8 #recipe.5.7"/>
              <link ana="ud-syn:obl" target="#recipe.5.1 #recipe.5.8"/>
              <link ana="ud-syn:cc" target="#recipe.5.10 #recipe.5.9"/>
              <link ana="ud-syn:conj" target="#recipe.5.1 #recipe.5.10"/>
              <link ana="ud-syn:det" target="#recipe.5.12 #recipe.5.11"/>
              <link ana="ud-syn:obj" target="#recipe.5.10 #recipe.5.12"/>
              <link ana="ud-syn:case" target="#recipe.5.15 #recipe.5.13"/>
              <link ana="ud-syn:det" target="#recipe.5.15 #recipe.5.14"/>
              <link ana="ud-syn:obl" target="#recipe.5.10 #recipe.5.15"/>
              <link ana="ud-syn:punct" target="#recipe.5.1 #recipe.5.16"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.6">
            <w xml:id="recipe.6.1" lemma="add" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Add</w>
            <w xml:id="recipe.6.2" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.6.3" lemma="water" pos="NOUN" msd="Number=Sing">water</w>
            <w xml:id="recipe.6.4" lemma="slowly" pos="ADV">slowly</w>
            <w xml:id="recipe.6.5" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.6.6" lemma="mix" pos="NOUN" msd="Number=Sing">mix</w>
            <w xml:id="recipe.6.7" lemma="well" pos="ADV" msd="Degree=Pos" join="right">well</w>
            <pc xml:id="recipe.6.8" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.6 #recipe.6.1"/>
              <link ana="ud-syn:det" target="#recipe.6.3 #recipe.6.2"/>
              <link ana="ud-syn:obj" target="#recipe.6.1 #recipe.6.3"/>
              <link ana="ud-syn:advmod" target="#recipe.6.6 #recipe.6.4"/>
              <link ana="ud-syn:cc" target="#recipe.6.6 #recipe.6.5"/>
              <link ana="ud-syn:conj" target="#recipe.6.3 #recipe.6.6"/>
              <link ana="ud-syn:advmod" target="#recipe.6.6 #recipe.6.7"/>
              <link ana="ud-syn:punct" target="#recipe.6.1 #recipe.6.8"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.7">
            <w xml:id="recipe.7.1" lemma="work" pos="NOUN" msd="Number=Sing">Work</w>
            <w xml:id="recipe.7.2" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.7.3" lemma="dough" pos="NOUN" msd="Number=Sing">dough</w>
            <w xml:id="recipe.7.4" lemma="with" pos="ADP">with</w>
            <w xml:id="recipe.7.5" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
            <w xml:id="recipe.7.6" lemma="hand" pos="NOUN" msd="Number=Plur">hands</w>
            <w xml:id="recipe.7.7" lemma="until" pos="SCONJ">until</w>
            <w xml:id="recipe.7.8" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="recipe.7.9" lemma="leave" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">leaves</w>
            <w xml:id="recipe.7.10" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.7.11" lemma="side" pos="NOUN" msd="Number=Plur">sides</w>
            <w xml:id="recipe.7.12" lemma="of" pos="ADP">of</w>
            <w xml:id="recipe.7.13" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.7.14" lemma="bowl" pos="NOUN" msd="Number=Sing" join="right">bowl</w>
            <pc xml:id="recipe.7.15" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.7 #recipe.7.1"/>
              <link ana="ud-syn:det" target="#recipe.7.3 #recipe.7.2"/>
              <link ana="ud-syn:obj" target="#recipe.7.1 #recipe.7.3"/>
              <link ana="ud-syn:case" target="#recipe.7.6 #recipe.7.4"/>
              <link ana="ud-syn:nmod_poss" target="#recipe.7.6 #recipe.7.5"/>
              <link ana="ud-syn:nmod" target="#recipe.7.3 #recipe.7.6"/>
              <link ana="ud-syn:mark" target="#recipe.7.9 #recipe.7.7"/>
              <link ana="ud-syn:nsubj" target="#recipe.7.9 #recipe.7.8"/>
              <link ana="ud-syn:acl" target="#recipe.7.6 #recipe.7.9"/>
              <link ana="ud-syn:det" target="#recipe.7.11 #recipe.7.10"/>
              <link ana="ud-syn:obj" target="#recipe.7.9 #recipe.7.11"/>
              <link ana="ud-syn:case" target="#recipe.7.14 #recipe.7.12"/>
              <link ana="ud-syn:det" target="#recipe.7.14 #recipe.7.13"/>
              <link ana="ud-syn:obl" target="#recipe.7.9 #recipe.7.14"/>
              <link ana="ud-syn:punct" target="#recipe.7.1 #recipe.7.15"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.8">
            <w xml:id="recipe.8.1" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">It</w>
            <w xml:id="recipe.8.2" lemma="should" pos="AUX" msd="VerbForm=Fin">should</w>
            <w xml:id="recipe.8.3" lemma="feel" pos="VERB" msd="VerbForm=Inf">feel</w>
            <w xml:id="recipe.8.4" lemma="as" pos="ADV">as</w>
            <w xml:id="recipe.8.5" lemma="soft" pos="ADJ" msd="Degree=Pos">soft</w>
            <w xml:id="recipe.8.6" lemma="as" pos="ADV">as</w>
            <w xml:id="recipe.8.7" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.8.8" lemma="pillow" pos="NOUN" msd="Number=Sing">pillow</w>
            <w xml:id="recipe.8.9" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.8.10" lemma="spring" pos="NOUN" msd="Number=Sing">spring</w>
            <w xml:id="recipe.8.11" lemma="back" pos="ADV">back</w>
            <w xml:id="recipe.8.12" lemma="when" pos="ADV" msd="PronType=Int">when</w>
            <w xml:id="recipe.8.13" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
            <w xml:id="recipe.8.14" lemma="press" pos="VERB" msd="VerbForm=Inf">press</w>
            <w xml:id="recipe.8.15" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
            <pc xml:id="recipe.8.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#recipe.8.3 #recipe.8.1"/>
              <link ana="ud-syn:aux" target="#recipe.8.3 #recipe.8.2"/>
              <link ana="ud-syn:root" target="#recipe.8 #recipe.8.3"/>
              <link ana="ud-syn:advmod" target="#recipe.8.5 #recipe.8.4"/>
              <link ana="ud-syn:xcomp" target="#recipe.8.3 #recipe.8.5"/>
              <link ana="ud-syn:advmod" target="#recipe.8.8 #recipe.8.6"/>
              <link ana="ud-syn:det" target="#recipe.8.8 #recipe.8.7"/>
              <link ana="ud-syn:obl" target="#recipe.8.3 #recipe.8.8"/>
              <link ana="ud-syn:cc" target="#recipe.8.10 #recipe.8.9"/>
              <link ana="ud-syn:conj" target="#recipe.8.3 #recipe.8.10"/>
              <link ana="ud-syn:advmod" target="#recipe.8.10 #recipe.8.11"/>
              <link ana="ud-syn:advmod" target="#recipe.8.14 #recipe.8.12"/>
              <link ana="ud-syn:nsubj" target="#recipe.8.14 #recipe.8.13"/>
              <link ana="ud-syn:advcl" target="#recipe.8.10 #recipe.8.14"/>
              <link ana="ud-syn:obj" target="#recipe.8.14 #recipe.8.15"/>
              <link ana="ud-syn:punct" target="#recipe.8.3 #recipe.8.16"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.9">
            <w xml:id="recipe.9.1" lemma="cover" pos="NOUN" msd="Number=Sing">Cover</w>
            <w xml:id="recipe.9.2" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="recipe.9.3" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.9.4" lemma="set" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">set</w>
            <w xml:id="recipe.9.5" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="recipe.9.6" lemma="in" pos="ADP">in</w>
            <w xml:id="recipe.9.7" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.9.8" lemma="warm" pos="ADJ" msd="Degree=Pos">warm</w>
            <w xml:id="recipe.9.9" lemma="place" pos="NOUN" msd="Number=Sing">place</w>
            <w xml:id="recipe.9.10" lemma="to" pos="PART">to</w>
            <w xml:id="recipe.9.11" lemma="rise" pos="VERB" msd="VerbForm=Inf">rise</w>
            <w xml:id="recipe.9.12" lemma="for" pos="ADP">for</w>
            <w xml:id="recipe.9.13" lemma="about" pos="ADP">about</w>
            <w xml:id="recipe.9.14" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">an</w>
            <w xml:id="recipe.9.15" lemma="hour" pos="NOUN" msd="Number=Sing" join="right">hour</w>
            <pc xml:id="recipe.9.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.9 #recipe.9.1"/>
              <link ana="ud-syn:obj" target="#recipe.9.1 #recipe.9.2"/>
              <link ana="ud-syn:cc" target="#recipe.9.4 #recipe.9.3"/>
              <link ana="ud-syn:conj" target="#recipe.9.1 #recipe.9.4"/>
              <link ana="ud-syn:obj" target="#recipe.9.4 #recipe.9.5"/>
              <link ana="ud-syn:case" target="#recipe.9.9 #recipe.9.6"/>
              <link ana="ud-syn:det" target="#recipe.9.9 #recipe.9.7"/>
              <link ana="ud-syn:amod" target="#recipe.9.9 #recipe.9.8"/>
              <link ana="ud-syn:obl" target="#recipe.9.4 #recipe.9.9"/>
              <link ana="ud-syn:mark" target="#recipe.9.11 #recipe.9.10"/>
              <link ana="ud-syn:acl" target="#recipe.9.9 #recipe.9.11"/>
              <link ana="ud-syn:case" target="#recipe.9.15 #recipe.9.12"/>
              <link ana="ud-syn:case" target="#recipe.9.15 #recipe.9.13"/>
              <link ana="ud-syn:det" target="#recipe.9.15 #recipe.9.14"/>
              <link ana="ud-syn:obl" target="#recipe.9.11 #recipe.9.15"/>
              <link ana="ud-syn:punct" target="#recipe.9.1 #recipe.9.16"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.10">
            <w xml:id="recipe.10.1" lemma="when" pos="ADV" msd="PronType=Int">When</w>
            <w xml:id="recipe.10.2" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
            <w xml:id="recipe.10.3" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
            <w xml:id="recipe.10.4" lemma="ready" pos="ADJ" msd="Degree=Pos" join="right">ready</w>
            <pc xml:id="recipe.10.5" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.10.6" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="recipe.10.7" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="recipe.10.8" lemma="have" pos="VERB" msd="VerbForm=Inf">have</w>
            <w xml:id="recipe.10.9" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.10.10" lemma="smooth" pos="ADJ" msd="Degree=Pos" join="right">smooth</w>
            <pc xml:id="recipe.10.11" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.10.12" lemma="round" pos="ADJ" msd="Degree=Pos">round</w>
            <w xml:id="recipe.10.13" lemma="top" pos="NOUN" msd="Number=Sing">top</w>
            <w xml:id="recipe.10.14" lemma="like" pos="ADP">like</w>
            <w xml:id="recipe.10.15" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.10.16" lemma="mushroom" pos="NOUN" msd="Number=Sing" join="right">mushroom</w>
            <pc xml:id="recipe.10.17" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:advmod" target="#recipe.10.4 #recipe.10.1"/>
              <link ana="ud-syn:nsubj" target="#recipe.10.4 #recipe.10.2"/>
              <link ana="ud-syn:cop" target="#recipe.10.4 #recipe.10.3"/>
              <link ana="ud-syn:advcl" target="#recipe.10.8 #recipe.10.4"/>
              <link ana="ud-syn:punct" target="#recipe.10.4 #recipe.10.5"/>
              <link ana="ud-syn:nsubj" target="#recipe.10.8 #recipe.10.6"/>
              <link ana="ud-syn:aux" target="#recipe.10.8 #recipe.10.7"/>
              <link ana="ud-syn:root" target="#recipe.10 #recipe.10.8"/>
              <link ana="ud-syn:det" target="#recipe.10.13 #recipe.10.9"/>
              <link ana="ud-syn:amod" target="#recipe.10.13 #recipe.10.10"/>
              <link ana="ud-syn:punct" target="#recipe.10.10 #recipe.10.11"/>
              <link ana="ud-syn:amod" target="#recipe.10.13 #recipe.10.12"/>
              <link ana="ud-syn:obj" target="#recipe.10.8 #recipe.10.13"/>
              <link ana="ud-syn:case" target="#recipe.10.16 #recipe.10.14"/>
              <link ana="ud-syn:det" target="#recipe.10.16 #recipe.10.15"/>
              <link ana="ud-syn:obl" target="#recipe.10.8 #recipe.10.16"/>
              <link ana="ud-syn:punct" target="#recipe.10.8 #recipe.10.17"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="recipe.11">
            <w xml:id="recipe.11.1" lemma="meanwhile" pos="ADV" join="right">Meanwhile</w>
            <pc xml:id="recipe.11.2" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.11.3" lemma="cut" pos="VERB" msd="Tense=Past|VerbForm=Part">cut</w>
            <w xml:id="recipe.11.4" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.11.5" lemma="onion" pos="NOUN" msd="Number=Plur">onions</w>
            <w xml:id="recipe.11.6" lemma="into" pos="ADP">into</w>
            <w xml:id="recipe.11.7" lemma="thin" pos="ADJ" msd="Degree=Pos">thin</w>
            <w xml:id="recipe.11.8" lemma="ring" pos="NOUN" msd="Number=Plur" join="right">rings</w>
            <pc xml:id="recipe.11.9" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:advmod" target="#recipe.11.3 #recipe.11.1"/>
              <link ana="ud-syn:punct" target="#recipe.11.1 #recipe.11.2"/>
              <link ana="ud-syn:root" target="#recipe.11 #recipe.11.3"/>
              <link ana="ud-syn:det" target="#recipe.11.5 #recipe.11.4"/>
              <link ana="ud-syn:obj" target="#recipe.11.3 #recipe.11.5"/>
              <link ana="ud-syn:case" target="#recipe.11.8 #recipe.11.6"/>
              <link ana="ud-syn:amod" target="#recipe.11.8 #recipe.11.7"/>
              <link ana="ud-syn:nmod" target="#recipe.11.5 #recipe.11.8"/>
              <link ana="ud-syn:punct" target="#recipe.11.3 #recipe.11.9"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.12">
            <w xml:id="recipe.12.1" lemma="if" pos="SCONJ">If</w>
            <w xml:id="recipe.12.2" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
            <w xml:id="recipe.12.3" lemma="make" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">make</w>
            <w xml:id="recipe.12.4" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
            <w xml:id="recipe.12.5" lemma="eye" pos="NOUN" msd="Number=Plur">eyes</w>
            <w xml:id="recipe.12.6" lemma="water" pos="NOUN" msd="Number=Sing" join="right">water</w>
            <pc xml:id="recipe.12.7" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.12.8" lemma="rinse" pos="VERB" msd="Mood=Imp|VerbForm=Fin">rinse</w>
            <w xml:id="recipe.12.9" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
            <w xml:id="recipe.12.10" lemma="under" pos="ADP">under</w>
            <w xml:id="recipe.12.11" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.12.12" lemma="tap" pos="NOUN" msd="Number=Sing" join="right">tap</w>
            <pc xml:id="recipe.12.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:mark" target="#recipe.12.3 #recipe.12.1"/>
              <link ana="ud-syn:nsubj" target="#recipe.12.3 #recipe.12.2"/>
              <link ana="ud-syn:advcl" target="#recipe.12.8 #recipe.12.3"/>
              <link ana="ud-syn:nmod_poss" target="#recipe.12.5 #recipe.12.4"/>
              <link ana="ud-syn:obj" target="#recipe.12.3 #recipe.12.5"/>
              <link ana="ud-syn:obj" target="#recipe.12.3 #recipe.12.6"/>
              <link ana="ud-syn:punct" target="#recipe.12.3 #recipe.12.7"/>
              <link ana="ud-syn:root" target="#recipe.12 #recipe.12.8"/>
              <link ana="ud-syn:obj" target="#recipe.12.8 #recipe.12.9"/>
              <link ana="ud-syn:case" target="#recipe.12.12 #recipe.12.10"/>
              <link ana="ud-syn:det" target="#recipe.12.12 #recipe.12.11"/>
              <link ana="ud-syn:obl" target="#recipe.12.8 #recipe.12.12"/>
              <link ana="ud-syn:punct" target="#recipe.12.8 #recipe.12.13"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.13">
            <w xml:id="recipe.13.1" lemma="warm" pos="ADJ" msd="Degree=Pos">Warm</w>
            <w xml:id="recipe.13.2" lemma="some" pos="DET" msd="PronType=Ind">some</w>
            <w xml:id="recipe.13.3" lemma="oil" pos="NOUN" msd="Number=Sing">oil</w>
            <w xml:id="recipe.13.4" lemma="in" pos="ADP">in</w>
            <w xml:id="recipe.13.5" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.13.6" lemma="pan" pos="NOUN" msd="Number=Sing">pan</w>
            <w xml:id="recipe.13.7" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.13.8" lemma="cook" pos="VERB" msd="VerbForm=Inf">cook</w>
            <w xml:id="recipe.13.9" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.13.10" lemma="ring" pos="NOUN" msd="Number=Plur">rings</w>
            <w xml:id="recipe.13.11" lemma="until" pos="SCONJ">until</w>
            <w xml:id="recipe.13.12" lemma="they" pos="PRON" msd="Case=Nom|Number=Plur|Person=3|PronType=Prs">they</w>
            <w xml:id="recipe.13.13" lemma="turn" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">turn</w>
            <w xml:id="recipe.13.14" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.13.15" lemma="light" pos="ADJ" msd="Degree=Pos">light</w>
            <w xml:id="recipe.13.16" lemma="brown" pos="NOUN" msd="Number=Sing" join="right">brown</w>
            <pc xml:id="recipe.13.17" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.13 #recipe.13.1"/>
              <link ana="ud-syn:det" target="#recipe.13.3 #recipe.13.2"/>
              <link ana="ud-syn:obj" target="#recipe.13.1 #recipe.13.3"/>
              <link ana="ud-syn:case" target="#recipe.13.6 #recipe.13.4"/>
              <link ana="ud-syn:det" target="#recipe.13.6 #recipe.13.5"/>
              <link ana="ud-syn:obl" target="#recipe.13.1 #recipe.13.6"/>
              <link ana="ud-syn:cc" target="#recipe.13.8 #recipe.13.7"/>
              <link ana="ud-syn:conj" target="#recipe.13.1 #recipe.13.8"/>
              <link ana="ud-syn:det" target="#recipe.13.10 #recipe.13.9"/>
              <link ana="ud-syn:obj" target="#recipe.13.8 #recipe.13.10"/>
              <link ana="ud-syn:mark" target="#recipe.13.13 #recipe.13.11"/>
              <link ana="ud-syn:nsubj" target="#recipe.13.13 #recipe.13.12"/>
              <link ana="ud-syn:acl" target="#recipe.13.10 #recipe.13.13"/>
              <link ana="ud-syn:det" target="#recipe.13.16 #recipe.13.14"/>
              <link ana="ud-syn:amod" target="#recipe.13.16 #recipe.13.15"/>
              <link ana="ud-syn:xcomp" target="#recipe.13.13 #recipe.13.16"/>
              <link ana="ud-syn:punct" target="#recipe.13.1 #recipe.13.17"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.14">
            <w xml:id="recipe.14.1" lemma="do" pos="AUX" msd="Mood=Imp|VerbForm=Fin" join="right">Do</w>
            <w xml:id="recipe.14.2" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
            <w xml:id="recipe.14.3" lemma="let" pos="VERB" msd="Mood=Imp|VerbForm=Fin">let</w>
            <w xml:id="recipe.14.4" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
            <w xml:id="recipe.14.5" lemma="burn" pos="VERB" msd="VerbForm=Inf" join="right">burn</w>
            <pc xml:id="recipe.14.6" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.14.7" lemma="as" pos="ADP">as</w>
            <w xml:id="recipe.14.8" lemma="burnt" pos="ADJ" msd="Degree=Pos">burnt</w>
            <w xml:id="recipe.14.9" lemma="onion" pos="NOUN" msd="Number=Plur">onions</w>
            <w xml:id="recipe.14.10" lemma="taste" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">taste</w>
            <w xml:id="recipe.14.11" lemma="bitter" pos="ADJ" msd="Degree=Pos" join="right">bitter</w>
            <pc xml:id="recipe.14.12" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:aux" target="#recipe.14.3 #recipe.14.1"/>
              <link ana="ud-syn:advmod" target="#recipe.14.3 #recipe.14.2"/>
              <link ana="ud-syn:root" target="#recipe.14 #recipe.14.3"/>
              <link ana="ud-syn:nsubj" target="#recipe.14.5 #recipe.14.4"/>
              <link ana="ud-syn:advcl" target="#recipe.14.3 #recipe.14.5"/>
              <link ana="ud-syn:punct" target="#recipe.14.10 #recipe.14.6"/>
              <link ana="ud-syn:case" target="#recipe.14.10 #recipe.14.7"/>
              <link ana="ud-syn:amod" target="#recipe.14.9 #recipe.14.8"/>
              <link ana="ud-syn:nsubj" target="#recipe.14.10 #recipe.14.9"/>
              <link ana="ud-syn:advcl" target="#recipe.14.5 #recipe.14.10"/>
              <link ana="ud-syn:xcomp" target="#recipe.14.10 #recipe.14.11"/>
              <link ana="ud-syn:punct" target="#recipe.14.3 #recipe.14.12"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.15">
            <w xml:id="recipe.15.1" lemma="put" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Put</w>
            <w xml:id="recipe.15.2" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
            <w xml:id="recipe.15.3" lemma="on" pos="ADP">on</w>
            <w xml:id="recipe.15.4" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.15.5" lemma="plate" pos="NOUN" msd="Number=Sing">plate</w>
            <w xml:id="recipe.15.6" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.15.7" lemma="leave" pos="VERB" msd="Mood=Imp|VerbForm=Fin">leave</w>
            <w xml:id="recipe.15.8" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
            <w xml:id="recipe.15.9" lemma="to" pos="PART">to</w>
            <w xml:id="recipe.15.10" lemma="cool" pos="ADJ" msd="Degree=Pos" join="right">cool</w>
            <pc xml:id="recipe.15.11" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.15 #recipe.15.1"/>
              <link ana="ud-syn:obj" target="#recipe.15.1 #recipe.15.2"/>
              <link ana="ud-syn:case" target="#recipe.15.5 #recipe.15.3"/>
              <link ana="ud-syn:det" target="#recipe.15.5 #recipe.15.4"/>
              <link ana="ud-syn:obl" target="#recipe.15.1 #recipe.15.5"/>
              <link ana="ud-syn:cc" target="#recipe.15.7 #recipe.15.6"/>
              <link ana="ud-syn:conj" target="#recipe.15.1 #recipe.15.7"/>
              <link ana="ud-syn:obj" target="#recipe.15.7 #recipe.15.8"/>
              <link ana="ud-syn:mark" target="#recipe.15.10 #recipe.15.9"/>
              <link ana="ud-syn:xcomp" target="#recipe.15.7 #recipe.15.10"/>
              <link ana="ud-syn:punct" target="#recipe.15.1 #recipe.15.11"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="recipe.16">
            <w xml:id="recipe.16.1" lemma="once" pos="ADV">Once</w>
            <w xml:id="recipe.16.2" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.16.3" lemma="dough" pos="NOUN" msd="Number=Sing">dough</w>
            <w xml:id="recipe.16.4" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
            <w xml:id="recipe.16.5" lemma="rise" pos="VERB" msd="Tense=Past|VerbForm=Part" join="right">risen</w>
            <pc xml:id="recipe.16.6" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.16.7" lemma="light" pos="NOUN" msd="Number=Sing">light</w>
            <w xml:id="recipe.16.8" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.16.9" lemma="oven" pos="NOUN" msd="Number=Sing">oven</w>
            <w xml:id="recipe.16.10" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.16.11" lemma="set" pos="VERB" msd="VerbForm=Inf">set</w>
            <w xml:id="recipe.16.12" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="recipe.16.13" lemma="to" pos="ADP">to</w>
            <w xml:id="recipe.16.14" lemma="220" pos="NUM" msd="NumForm=Digit|NumType=Card">220</w>
            <w xml:id="recipe.16.15" lemma="degree" pos="NOUN" msd="Number=Plur" join="right">degrees</w>
            <pc xml:id="recipe.16.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:advmod" target="#recipe.16.5 #recipe.16.1"/>
              <link ana="ud-syn:det" target="#recipe.16.3 #recipe.16.2"/>
              <link ana="ud-syn:nsubj" target="#recipe.16.5 #recipe.16.3"/>
              <link ana="ud-syn:aux" target="#recipe.16.5 #recipe.16.4"/>
              <link ana="ud-syn:advcl" target="#recipe.16.7 #recipe.16.5"/>
              <link ana="ud-syn:punct" target="#recipe.16.5 #recipe.16.6"/>
              <link ana="ud-syn:root" target="#recipe.16 #recipe.16.7"/>
              <link ana="ud-syn:det" target="#recipe.16.9 #recipe.16.8"/>
              <link ana="ud-syn:obj" target="#recipe.16.7 #recipe.16.9"/>
              <link ana="ud-syn:cc" target="#recipe.16.11 #recipe.16.10"/>
              <link ana="ud-syn:conj" target="#recipe.16.7 #recipe.16.11"/>
              <link ana="ud-syn:obj" target="#recipe.16.11 #recipe.16.12"/>
              <link ana="ud-syn:case" target="#recipe.16.15 #recipe.16.13"/>
              <link ana="ud-syn:nummod" target="#recipe.16.15 #recipe.16.14"/>
              <link ana="ud-syn:obl" target="#recipe.16.11 #recipe.16.15"/>
              <link ana="ud-syn:punct" target="#recipe.16.7 #recipe.16.16"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.17">
            <w xml:id="recipe.17.1" lemma="cut" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Cut</w>
            <w xml:id="recipe.17.2" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.17.3" lemma="dough" pos="NOUN" msd="Number=Sing">dough</w>
            <w xml:id="recipe.17.4" lemma="in" pos="ADP">in</w>
            <w xml:id="recipe.17.5" lemma="half" pos="NOUN" msd="Number=Sing">half</w>
            <w xml:id="recipe.17.6" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.17.7" lemma="roll" pos="NOUN" msd="Number=Sing">roll</w>
            <w xml:id="recipe.17.8" lemma="out" pos="ADP">out</w>
            <w xml:id="recipe.17.9" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
            <w xml:id="recipe.17.10" lemma="round" pos="ADJ" msd="Degree=Pos">round</w>
            <w xml:id="recipe.17.11" lemma="basis" pos="NOUN" msd="Number=Plur" join="right">bases</w>
            <pc xml:id="recipe.17.12" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.17 #recipe.17.1"/>
              <link ana="ud-syn:det" target="#recipe.17.3 #recipe.17.2"/>
              <link ana="ud-syn:obj" target="#recipe.17.1 #recipe.17.3"/>
              <link ana="ud-syn:case" target="#recipe.17.5 #recipe.17.4"/>
              <link ana="ud-syn:obl" target="#recipe.17.1 #recipe.17.5"/>
              <link ana="ud-syn:cc" target="#recipe.17.7 #recipe.17.6"/>
              <link ana="ud-syn:conj" target="#recipe.17.5 #recipe.17.7"/>
              <link ana="ud-syn:compound_prt" target="#recipe.17.7 #recipe.17.8"/>
              <link ana="ud-syn:nummod" target="#recipe.17.11 #recipe.17.9"/>
              <link ana="ud-syn:amod" target="#recipe.17.11 #recipe.17.10"/>
              <link ana="ud-syn:obj" target="#recipe.17.7 #recipe.17.11"/>
              <link ana="ud-syn:punct" target="#recipe.17.1 #recipe.17.12"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.18">
            <w xml:id="recipe.18.1" lemma="lay" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Lay</w>
            <w xml:id="recipe.18.2" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
            <w xml:id="recipe.18.3" lemma="on" pos="ADP">on</w>
            <w xml:id="recipe.18.4" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.18.5" lemma="tray" pos="NOUN" msd="Number=Sing">tray</w>
            <w xml:id="recipe.18.6" lemma="that" pos="SCONJ">that</w>
            <w xml:id="recipe.18.7" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
            <w xml:id="recipe.18.8" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">have</w>
            <w xml:id="recipe.18.9" lemma="oil" pos="VERB" msd="Tense=Past|VerbForm=Part" join="right">oiled</w>
            <pc xml:id="recipe.18.10" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.18.11" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.18.12" lemma="spread" pos="VERB" msd="Mood=Imp|VerbForm=Fin">spread</w>
            <w xml:id="recipe.18.13" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.18.14" lemma="onion" pos="NOUN" msd="Number=Plur">onions</w>
            <w xml:id="recipe.18.15" lemma="over" pos="ADP">over</w>
            <w xml:id="recipe.18.16" lemma="they" pos="PRON" msd="Case=Acc|Number=Plur|Person=3|PronType=Prs">them</w>
            <w xml:id="recipe.18.17" lemma="with" pos="ADP">with</w>
            <w xml:id="recipe.18.18" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.18.19" lemma="back" pos="NOUN" msd="Number=Sing">back</w>
            <w xml:id="recipe.18.20" lemma="of" pos="ADP">of</w>
            <w xml:id="recipe.18.21" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.18.22" lemma="spoon" pos="NOUN" msd="Number=Sing" join="right">spoon</w>
            <pc xml:id="recipe.18.23" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.18 #recipe.18.1"/>
              <link ana="ud-syn:obj" target="#recipe.18.1 #recipe.18.2"/>
              <link ana="ud-syn:case" target="#recipe.18.5 #recipe.18.3"/>
              <link ana="ud-syn:det" target="#recipe.18.5 #recipe.18.4"/>
              <link ana="ud-syn:obl" target="#recipe.18.1 #recipe.18.5"/>
              <link ana="ud-syn:mark" target="#recipe.18.9 #recipe.18.6"/>
              <link ana="ud-syn:nsubj" target="#recipe.18.9 #recipe.18.7"/>
              <link ana="ud-syn:aux" target="#recipe.18.9 #recipe.18.8"/>
              <link ana="ud-syn:acl_relcl" target="#recipe.18.5 #recipe.18.9"/>
              <link ana="ud-syn:punct" target="#recipe.18.12 #recipe.18.10"/>
              <link ana="ud-syn:cc" target="#recipe.18.12 #recipe.18.11"/>
              <link ana="ud-syn:conj" target="#recipe.18.9 #recipe.18.12"/>
              <link ana="ud-syn:det" target="#recipe.18.14 #recipe.18.13"/>
              <link ana="ud-syn:obj" target="#recipe.18.12 #recipe.18.14"/>
              <link ana="ud-syn:case" target="#recipe.18.16 #recipe.18.15"/>
              <link ana="ud-syn:obl" target="#recipe.18.12 #recipe.18.16"/>
              <link ana="ud-syn:case" target="#recipe.18.19 #recipe.18.17"/>
              <link ana="ud-syn:det" target="#recipe.18.19 #recipe.18.18"/>
              <link ana="ud-syn:obl" target="#recipe.18.12 #recipe.18.19"/>
              <link ana="ud-syn:case" target="#recipe.18.22 #recipe.18.20"/>
              <link ana="ud-syn:det" target="#recipe.18.22 #recipe.18.21"/>
              <link ana="ud-syn:nmod" target="#recipe.18.19 #recipe.18.22"/>
              <link ana="ud-syn:punct" target="#recipe.18.1 #recipe.18.23"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.19">
            <w xml:id="recipe.19.1" lemma="press" pos="NOUN" msd="Number=Sing">Press</w>
            <w xml:id="recipe.19.2" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.19.3" lemma="leave" pos="NOUN" msd="Number=Plur">leaves</w>
            <w xml:id="recipe.19.4" lemma="on" pos="ADP">on</w>
            <w xml:id="recipe.19.5" lemma="top" pos="NOUN" msd="Number=Sing">top</w>
            <w xml:id="recipe.19.6" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.19.7" lemma="add" pos="VERB" msd="VerbForm=Inf">add</w>
            <w xml:id="recipe.19.8" lemma="salt" pos="NOUN" msd="Number=Sing">salt</w>
            <w xml:id="recipe.19.9" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.19.10" lemma="ground" pos="NOUN" msd="Number=Sing">ground</w>
            <w xml:id="recipe.19.11" lemma="pepper" pos="NOUN" msd="Number=Sing" join="right">pepper</w>
            <pc xml:id="recipe.19.12" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.19 #recipe.19.1"/>
              <link ana="ud-syn:det" target="#recipe.19.3 #recipe.19.2"/>
              <link ana="ud-syn:obj" target="#recipe.19.1 #recipe.19.3"/>
              <link ana="ud-syn:case" target="#recipe.19.5 #recipe.19.4"/>
              <link ana="ud-syn:nmod" target="#recipe.19.3 #recipe.19.5"/>
              <link ana="ud-syn:cc" target="#recipe.19.7 #recipe.19.6"/>
              <link ana="ud-syn:conj" target="#recipe.19.1 #recipe.19.7"/>
              <link ana="ud-syn:obj" target="#recipe.19.7 #recipe.19.8"/>
              <link ana="ud-syn:cc" target="#recipe.19.11 #recipe.19.9"/>
              <link ana="ud-syn:compound" target="#recipe.19.11 #recipe.19.10"/>
              <link ana="ud-syn:conj" target="#recipe.19.8 #recipe.19.11"/>
              <link ana="ud-syn:punct" target="#recipe.19.1 #recipe.19.12"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.20">
            <w xml:id="recipe.20.1" lemma="bake" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Bake</w>
            <w xml:id="recipe.20.2" lemma="for" pos="ADP">for</w>
            <w xml:id="recipe.20.3" lemma="fifteen" pos="NUM" msd="NumForm=Word|NumType=Card">fifteen</w>
            <w xml:id="recipe.20.4" lemma="minute" pos="NOUN" msd="Number=Plur" join="right">minutes</w>
            <pc xml:id="recipe.20.5" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.20.6" lemma="or" pos="CCONJ">or</w>
            <w xml:id="recipe.20.7" lemma="until" pos="ADP">until</w>
            <w xml:id="recipe.20.8" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.20.9" lemma="base" pos="NOUN" msd="Number=Plur">bases</w>
            <w xml:id="recipe.20.10" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
            <w xml:id="recipe.20.11" lemma="crisp" pos="ADJ" msd="Degree=Pos" join="right">crisp</w>
            <pc xml:id="recipe.20.12" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.20 #recipe.20.1"/>
              <link ana="ud-syn:case" target="#recipe.20.4 #recipe.20.2"/>
              <link ana="ud-syn:nummod" target="#recipe.20.4 #recipe.20.3"/>
              <link ana="ud-syn:obl" target="#recipe.20.1 #recipe.20.4"/>
              <link ana="ud-syn:punct" target="#recipe.20.11 #recipe.20.5"/>
              <link ana="ud-syn:cc" target="#recipe.20.11 #recipe.20.6"/>
              <link ana="ud-syn:case" target="#recipe.20.11 #recipe.20.7"/>
              <link ana="ud-syn:det" target="#recipe.20.9 #recipe.20.8"/>
              <link ana="ud-syn:nsubj" target="#recipe.20.11 #recipe.20.9"/>
              <link ana="ud-syn:cop" target="#recipe.20.11 #recipe.20.10"/>
              <link ana="ud-syn:conj" target="#recipe.20.4 #recipe.20.11"/>
              <link ana="ud-syn:punct" target="#recipe.20.1 #recipe.20.12"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.21">
            <w xml:id="recipe.21.1" lemma="if" pos="SCONJ">If</w>
            <w xml:id="recipe.21.2" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.21.3" lemma="middle" pos="NOUN" msd="Number=Sing">middle</w>
            <w xml:id="recipe.21.4" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
            <w xml:id="recipe.21.5" lemma="still" pos="ADV">still</w>
            <w xml:id="recipe.21.6" lemma="pale" pos="ADJ" msd="Degree=Pos" join="right">pale</w>
            <pc xml:id="recipe.21.7" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.21.8" lemma="put" pos="VERB" msd="VerbForm=Inf">put</w>
            <w xml:id="recipe.21.9" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.21.10" lemma="tray" pos="NOUN" msd="Number=Sing">tray</w>
            <w xml:id="recipe.21.11" lemma="back" pos="ADV">back</w>
            <w xml:id="recipe.21.12" lemma="for" pos="ADP">for</w>
            <w xml:id="recipe.21.13" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.21.14" lemma="few" pos="ADJ" msd="Degree=Pos">few</w>
            <w xml:id="recipe.21.15" lemma="minute" pos="NOUN" msd="Number=Plur" join="right">minutes</w>
            <pc xml:id="recipe.21.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:mark" target="#recipe.21.6 #recipe.21.1"/>
              <link ana="ud-syn:det" target="#recipe.21.3 #recipe.21.2"/>
              <link ana="ud-syn:nsubj" target="#recipe.21.6 #recipe.21.3"/>
              <link ana="ud-syn:cop" target="#recipe.21.6 #recipe.21.4"/>
              <link ana="ud-syn:advmod" target="#recipe.21.6 #recipe.21.5"/>
              <link ana="ud-syn:advcl" target="#recipe.21.8 #recipe.21.6"/>
              <link ana="ud-syn:punct" target="#recipe.21.6 #recipe.21.7"/>
              <link ana="ud-syn:root" target="#recipe.21 #recipe.21.8"/>
              <link ana="ud-syn:det" target="#recipe.21.10 #recipe.21.9"/>
              <link ana="ud-syn:obj" target="#recipe.21.8 #recipe.21.10"/>
              <link ana="ud-syn:advmod" target="#recipe.21.10 #recipe.21.11"/>
              <link ana="ud-syn:case" target="#recipe.21.15 #recipe.21.12"/>
              <link ana="ud-syn:det" target="#recipe.21.15 #recipe.21.13"/>
              <link ana="ud-syn:amod" target="#recipe.21.15 #recipe.21.14"/>
              <link ana="ud-syn:obl" target="#recipe.21.8 #recipe.21.15"/>
              <link ana="ud-syn:punct" target="#recipe.21.8 #recipe.21.16"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.22">
            <w xml:id="recipe.22.1" lemma="serve" pos="VERB" msd="VerbForm=Inf">Serve</w>
            <w xml:id="recipe.22.2" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.22.3" lemma="bread" pos="NOUN" msd="Number=Sing">bread</w>
            <w xml:id="recipe.22.4" lemma="warm" pos="ADJ" msd="Degree=Pos" join="right">warm</w>
            <pc xml:id="recipe.22.5" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.22.6" lemma="cut" pos="VERB" msd="Mood=Imp|VerbForm=Fin">cut</w>
            <w xml:id="recipe.22.7" lemma="into" pos="ADP">into</w>
            <w xml:id="recipe.22.8" lemma="strip" pos="NOUN" msd="Number=Plur" join="right">strips</w>
            <pc xml:id="recipe.22.9" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.22.10" lemma="with" pos="ADP">with</w>
            <w xml:id="recipe.22.11" lemma="soup" pos="NOUN" msd="Number=Sing">soup</w>
            <w xml:id="recipe.22.12" lemma="or" pos="CCONJ">or</w>
            <w xml:id="recipe.22.13" lemma="as" pos="ADP">as</w>
            <w xml:id="recipe.22.14" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="recipe.22.15" lemma="light" pos="ADJ" msd="Degree=Pos">light</w>
            <w xml:id="recipe.22.16" lemma="lunch" pos="NOUN" msd="Number=Sing" join="right">lunch</w>
            <pc xml:id="recipe.22.17" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#recipe.22 #recipe.22.1"/>
              <link ana="ud-syn:det" target="#recipe.22.3 #recipe.22.2"/>
              <link ana="ud-syn:obj" target="#recipe.22.1 #recipe.22.3"/>
              <link ana="ud-syn:acl" target="#recipe.22.3 #recipe.22.4"/>
              <link ana="ud-syn:punct" target="#recipe.22.6 #recipe.22.5"/>
              <link ana="ud-syn:advcl" target="#recipe.22.1 #recipe.22.6"/>
              <link ana="ud-syn:case" target="#recipe.22.8 #recipe.22.7"/>
              <link ana="ud-syn:obl" target="#recipe.22.6 #recipe.22.8"/>
              <link ana="ud-syn:punct" target="#recipe.22.11 #recipe.22.9"/>
              <link ana="ud-syn:case" target="#recipe.22.11 #recipe.22.10"/>
              <link ana="ud-syn:nmod" target="#recipe.22.8 #recipe.22.11"/>
              <link ana="ud-syn:cc" target="#recipe.22.16 #recipe.22.12"/>
              <link ana="ud-syn:case" target="#recipe.22.16 #recipe.22.13"/>
              <link ana="ud-syn:det" target="#recipe.22.16 #recipe.22.14"/>
              <link ana="ud-syn:amod" target="#recipe.22.16 #recipe.22.15"/>
              <link ana="ud-syn:conj" target="#recipe.22.11 #recipe.22.16"/>
              <link ana="ud-syn:punct" target="#recipe.22.1 #recipe.22.17"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="recipe.23">
            <w xml:id="recipe.23.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="recipe.23.2" lemma="bread" pos="NOUN" msd="Number=Sing">bread</w>
            <w xml:id="recipe.23.3" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
            <w xml:id="recipe.23.4" lemma="good" pos="ADJ" msd="Degree=Sup">best</w>
            <w xml:id="recipe.23.5" lemma="on" pos="ADP">on</w>
            <w xml:id="recipe.23.6" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="recipe.23.7" lemma="day" pos="NOUN" msd="Number=Sing">day</w>
            <w xml:id="recipe.23.8" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
            <w xml:id="recipe.23.9" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="recipe.23.10" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
            <w xml:id="recipe.23.11" lemma="make" pos="VERB" msd="Tense=Past|VerbForm=Part" join="right">made</w>
            <pc xml:id="recipe.23.12" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#recipe.23.2 #recipe.23.1"/>
              <link ana="ud-syn:nsubj" target="#recipe.23.4 #recipe.23.2"/>
              <link ana="ud-syn:cop" target="#recipe.23.4 #recipe.23.3"/>
              <link ana="ud-syn:root" target="#recipe.23 #recipe.23.4"/>
              <link ana="ud-syn:case" target="#recipe.23.7 #recipe.23.5"/>
              <link ana="ud-syn:det" target="#recipe.23.7 #recipe.23.6"/>
              <link ana="ud-syn:obl" target="#recipe.23.4 #recipe.23.7"/>
              <link ana="ud-syn:obj" target="#recipe.23.11 #recipe.23.8"/>
              <link ana="ud-syn:nsubj_pass" target="#recipe.23.11 #recipe.23.9"/>
              <link ana="ud-syn:aux_pass" target="#recipe.23.11 #recipe.23.10"/>
              <link ana="ud-syn:acl_relcl" target="#recipe.23.7 #recipe.23.11"/>
              <link ana="ud-syn:punct" target="#recipe.23.4 #recipe.23.12"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.24">
            <w xml:id="recipe.24.1" lemma="if" pos="SCONJ">If</w>
            <w xml:id="recipe.24.2" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
            <w xml:id="recipe.24.3" lemma="have" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin">have</w>
            <w xml:id="recipe.24.4" lemma="no" pos="DET" msd="PronType=Neg">no</w>
            <w xml:id="recipe.24.5" lemma="sage" pos="NOUN" msd="Number=Sing" join="right">sage</w>
            <pc xml:id="recipe.24.6" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.24.7" lemma="use" pos="VERB" msd="Mood=Imp|VerbForm=Fin">use</w>
            <w xml:id="recipe.24.8" lemma="any" pos="DET" msd="PronType=Ind">any</w>
            <w xml:id="recipe.24.9" lemma="herb" pos="NOUN" msd="Number=Sing">herb</w>
            <w xml:id="recipe.24.10" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
            <w xml:id="recipe.24.11" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
            <w xml:id="recipe.24.12" lemma="like" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Pres|VerbForm=Fin" join="right">like</w>
            <pc xml:id="recipe.24.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:mark" target="#recipe.24.3 #recipe.24.1"/>
              <link ana="ud-syn:nsubj" target="#recipe.24.3 #recipe.24.2"/>
              <link ana="ud-syn:advcl" target="#recipe.24.7 #recipe.24.3"/>
              <link ana="ud-syn:det" target="#recipe.24.5 #recipe.24.4"/>
              <link ana="ud-syn:obj" target="#recipe.24.3 #recipe.24.5"/>
              <link ana="ud-syn:punct" target="#recipe.24.3 #recipe.24.6"/>
              <link ana="ud-syn:root" target="#recipe.24 #recipe.24.7"/>
              <link ana="ud-syn:det" target="#recipe.24.9 #recipe.24.8"/>
              <link ana="ud-syn:obj" target="#recipe.24.7 #recipe.24.9"/>
              <link ana="ud-syn:obj" target="#recipe.24.12 #recipe.24.10"/>
              <link ana="ud-syn:nsubj" target="#recipe.24.12 #recipe.24.11"/>
              <link ana="ud-syn:acl" target="#recipe.24.9 #recipe.24.12"/>
              <link ana="ud-syn:punct" target="#recipe.24.7 #recipe.24.13"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.25">
            <w xml:id="recipe.25.1" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="recipe.25.2" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
            <w xml:id="recipe.25.3" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">found</w>
            <w xml:id="recipe.25.4" lemma="that" pos="DET" msd="Number=Sing|PronType=Dem">that</w>
            <w xml:id="recipe.25.5" lemma="thyme" pos="PROPN" msd="Number=Sing">thyme</w>
            <w xml:id="recipe.25.6" lemma="work" pos="NOUN" msd="Number=Plur">works</w>
            <w xml:id="recipe.25.7" lemma="just" pos="ADV">just</w>
            <w xml:id="recipe.25.8" lemma="as" pos="ADV">as</w>
            <w xml:id="recipe.25.9" lemma="well" pos="ADV" msd="Degree=Pos" join="right">well</w>
            <pc xml:id="recipe.25.10" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#recipe.25.3 #recipe.25.1"/>
              <link ana="ud-syn:aux" target="#recipe.25.3 #recipe.25.2"/>
              <link ana="ud-syn:root" target="#recipe.25 #recipe.25.3"/>
              <link ana="ud-syn:det" target="#recipe.25.5 #recipe.25.4"/>
              <link ana="ud-syn:nsubj" target="#recipe.25.6 #recipe.25.5"/>
              <link ana="ud-syn:ccomp" target="#recipe.25.3 #recipe.25.6"/>
              <link ana="ud-syn:advmod" target="#recipe.25.8 #recipe.25.7"/>
              <link ana="ud-syn:advmod" target="#recipe.25.9 #recipe.25.8"/>
              <link ana="ud-syn:advmod" target="#recipe.25.6 #recipe.25.9"/>
              <link ana="ud-syn:punct" target="#recipe.25.3 #recipe.25.10"/>
            </linkGrp>
          </s>
          <s xml:id="recipe.26">
            <w xml:id="recipe.26.1" lemma="any" pos="DET" msd="PronType=Ind">Any</w>
            <w xml:id="recipe.26.2" lemma="bread" pos="NOUN" msd="Number=Sing">bread</w>
            <w xml:id="recipe.26.3" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
            <w xml:id="recipe.26.4" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">is</w>
            <w xml:id="recipe.26.5" lemma="leave" pos="VERB" msd="Tense=Past|VerbForm=Part">left</w>
            <w xml:id="recipe.26.6" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="recipe.26.7" lemma="keep" pos="VERB" msd="VerbForm=Inf">keep</w>
            <w xml:id="recipe.26.8" lemma="for" pos="ADP">for</w>
            <w xml:id="recipe.26.9" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
            <w xml:id="recipe.26.10" lemma="day" pos="NOUN" msd="Number=Plur" join="right">days</w>
            <pc xml:id="recipe.26.11" lemma="," pos="PUNCT">,</pc>
            <w xml:id="recipe.26.12" lemma="and" pos="CCONJ">and</w>
            <w xml:id="recipe.26.13" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="recipe.26.14" lemma="make" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">makes</w>
            <w xml:id="recipe.26.15" lemma="good" pos="ADJ" msd="Degree=Pos">good</w>
            <w xml:id="recipe.26.16" lemma="toast" pos="NOUN" msd="Number=Sing" join="right">toast</w>
            <pc xml:id="recipe.26.17" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#recipe.26.2 #recipe.26.1"/>
              <link ana="ud-syn:nsubj" target="#recipe.26.7 #recipe.26.2"/>
              <link ana="ud-syn:nsubj_pass" target="#recipe.26.5 #recipe.26.3"/>
              <link ana="ud-syn:aux_pass" target="#recipe.26.5 #recipe.26.4"/>
              <link ana="ud-syn:acl_relcl" target="#recipe.26.2 #recipe.26.5"/>
              <link ana="ud-syn:aux" target="#recipe.26.7 #recipe.26.6"/>
              <link ana="ud-syn:root" target="#recipe.26 #recipe.26.7"/>
              <link ana="ud-syn:case" target="#recipe.26.10 #recipe.26.8"/>
              <link ana="ud-syn:nummod" target="#recipe.26.10 #recipe.26.9"/>
              <link ana="ud-syn:obl" target="#recipe.26.7 #recipe.26.10"/>
              <link ana="ud-syn:punct" target="#recipe.26.14 #recipe.26.11"/>
              <link ana="ud-syn:cc" target="#recipe.26.14 #recipe.26.12"/>
              <link ana="ud-syn:nsubj" target="#recipe.26.14 #recipe.26.13"/>
              <link ana="ud-syn:conj" target="#recipe.26.7 #recipe.26.14"/>
              <link ana="ud-syn:amod" target="#recipe.26.16 #recipe.26.15"/>
              <link ana="ud-syn:obj" target="#recipe.26.14 #recipe.26.16"/>
              <link ana="ud-syn:punct" target="#recipe.26.7 #recipe.26.17"/>
            </linkGrp>
          </s>
        </p>
      </body>
    </text>
  </TEI>
  <TEI xml:id="letter">
    <teiHeader>
      <fileDesc>
        <titleStmt>
          <title>A letter from the farm</title>
        </titleStmt>
        <publicationStmt>
          <p>Distributed with corpusqa as sample data.</p>
        </publicationStmt>
        <sourceDesc>
          <p>Written for corpusqa.</p>
        </sourceDesc>
      </fileDesc>
      <profileDesc>
        <textClass>
          <keywords>
            <term type="genre">letter</term>
          </keywords>
        </textClass>
      </profileDesc>
    </teiHeader>
    <text xml:lang="en">
      <body>
        <p>
          <s xml:id="letter.1">
            <w xml:id="letter.1.1" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">My</w>
            <w xml:id="letter.1.2" lemma="dear" pos="ADJ" msd="Degree=Pos">dear</w>
            <w xml:id="letter.1.3" lemma="sister" pos="NOUN" msd="Number=Sing" join="right">sister</w>
            <pc xml:id="letter.1.4" lemma="," pos="PUNCT">,</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nmod_poss" target="#letter.1.3 #letter.1.1"/>
              <link ana="ud-syn:amod" target="#letter.1.3 #letter.1.2"/>
              <link ana="ud-syn:root" target="#letter.1 #letter.1.3"/>
              <link ana="ud-syn:punct" target="#letter.1.3 #letter.1.4"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="letter.2">
            <w xml:id="letter.2.1" lemma="thank" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">Thank</w>
            <w xml:id="letter.2.2" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
            <w xml:id="letter.2.3" lemma="for" pos="ADP">for</w>
            <w xml:id="letter.2.4" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
            <w xml:id="letter.2.5" lemma="letter" pos="NOUN" msd="Number=Sing" join="right">letter</w>
            <pc xml:id="letter.2.6" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.2.7" lemma="which" pos="PRON" msd="PronType=Rel">which</w>
            <w xml:id="letter.2.8" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.2.9" lemma="read" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">read</w>
            <w xml:id="letter.2.10" lemma="twice" pos="ADV" msd="NumForm=Word|NumType=Mult">twice</w>
            <w xml:id="letter.2.11" lemma="on" pos="ADP">on</w>
            <w xml:id="letter.2.12" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.2.13" lemma="train" pos="NOUN" msd="Number=Sing" join="right">train</w>
            <pc xml:id="letter.2.14" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#letter.2 #letter.2.1"/>
              <link ana="ud-syn:obj" target="#letter.2.1 #letter.2.2"/>
              <link ana="ud-syn:case" target="#letter.2.5 #letter.2.3"/>
              <link ana="ud-syn:nmod_poss" target="#letter.2.5 #letter.2.4"/>
              <link ana="ud-syn:obl" target="#letter.2.1 #letter.2.5"/>
              <link ana="ud-syn:punct" target="#letter.2.9 #letter.2.6"/>
              <link ana="ud-syn:obj" target="#letter.2.9 #letter.2.7"/>
              <link ana="ud-syn:nsubj" target="#letter.2.9 #letter.2.8"/>
              <link ana="ud-syn:acl_relcl" target="#letter.2.5 #letter.2.9"/>
              <link ana="ud-syn:advmod" target="#letter.2.9 #letter.2.10"/>
              <link ana="ud-syn:case" target="#letter.2.13 #letter.2.11"/>
              <link ana="ud-syn:det" target="#letter.2.13 #letter.2.12"/>
              <link ana="ud-syn:obl" target="#letter.2.9 #letter.2.13"/>
              <link ana="ud-syn:punct" target="#letter.2.1 #letter.2.14"/>
            </linkGrp>
          </s>
          <s xml:id="letter.3">
            <w xml:id="letter.3.1" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.3.2" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">am</w>
            <w xml:id="letter.3.3" lemma="sorry" pos="ADJ" msd="Degree=Pos">sorry</w>
            <w xml:id="letter.3.4" lemma="that" pos="SCONJ">that</w>
            <w xml:id="letter.3.5" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
            <w xml:id="letter.3.6" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
            <w xml:id="letter.3.7" lemma="take" pos="VERB" msd="Tense=Past|VerbForm=Part">taken</w>
            <w xml:id="letter.3.8" lemma="I" pos="PRON" msd="Case=Acc|Number=Sing|Person=1|PronType=Prs">me</w>
            <w xml:id="letter.3.9" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="letter.3.10" lemma="month" pos="NOUN" msd="Number=Sing">month</w>
            <w xml:id="letter.3.11" lemma="to" pos="PART">to</w>
            <w xml:id="letter.3.12" lemma="write" pos="VERB" msd="VerbForm=Inf">write</w>
            <w xml:id="letter.3.13" lemma="back" pos="ADV" join="right">back</w>
            <pc xml:id="letter.3.14" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.3.3 #letter.3.1"/>
              <link ana="ud-syn:cop" target="#letter.3.3 #letter.3.2"/>
              <link ana="ud-syn:root" target="#letter.3 #letter.3.3"/>
              <link ana="ud-syn:mark" target="#letter.3.7 #letter.3.4"/>
              <link ana="ud-syn:expl" target="#letter.3.7 #letter.3.5"/>
              <link ana="ud-syn:aux" target="#letter.3.7 #letter.3.6"/>
              <link ana="ud-syn:ccomp" target="#letter.3.3 #letter.3.7"/>
              <link ana="ud-syn:iobj" target="#letter.3.7 #letter.3.8"/>
              <link ana="ud-syn:det" target="#letter.3.10 #letter.3.9"/>
              <link ana="ud-syn:obj" target="#letter.3.7 #letter.3.10"/>
              <link ana="ud-syn:mark" target="#letter.3.12 #letter.3.11"/>
              <link ana="ud-syn:csubj" target="#letter.3.7 #letter.3.12"/>
              <link ana="ud-syn:advmod" target="#letter.3.12 #letter.3.13"/>
              <link ana="ud-syn:punct" target="#letter.3.3 #letter.3.14"/>
            </linkGrp>
          </s>
          <s xml:id="letter.4">
            <w xml:id="letter.4.1" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
            <w xml:id="letter.4.2" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
            <w xml:id="letter.4.3" lemma="have" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="letter.4.4" lemma="so" pos="ADV">so</w>
            <w xml:id="letter.4.5" lemma="much" pos="ADJ" msd="Degree=Pos">much</w>
            <w xml:id="letter.4.6" lemma="work" pos="NOUN" msd="Number=Sing">work</w>
            <w xml:id="letter.4.7" lemma="since" pos="SCONJ">since</w>
            <w xml:id="letter.4.8" lemma="spring" pos="NOUN" msd="Number=Sing">spring</w>
            <w xml:id="letter.4.9" lemma="that" pos="SCONJ">that</w>
            <w xml:id="letter.4.10" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.4.11" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
            <w xml:id="letter.4.12" lemma="put" pos="VERB" msd="Tense=Past|VerbForm=Part">put</w>
            <w xml:id="letter.4.13" lemma="everything" pos="PRON" msd="Number=Sing|PronType=Tot">everything</w>
            <w xml:id="letter.4.14" lemma="else" pos="ADV">else</w>
            <w xml:id="letter.4.15" lemma="off" pos="ADP" join="right">off</w>
            <pc xml:id="letter.4.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.4.3 #letter.4.1"/>
              <link ana="ud-syn:aux" target="#letter.4.3 #letter.4.2"/>
              <link ana="ud-syn:root" target="#letter.4 #letter.4.3"/>
              <link ana="ud-syn:advmod" target="#letter.4.5 #letter.4.4"/>
              <link ana="ud-syn:amod" target="#letter.4.6 #letter.4.5"/>
              <link ana="ud-syn:obj" target="#letter.4.3 #letter.4.6"/>
              <link ana="ud-syn:mark" target="#letter.4.8 #letter.4.7"/>
              <link ana="ud-syn:nmod" target="#letter.4.6 #letter.4.8"/>
              <link ana="ud-syn:mark" target="#letter.4.12 #letter.4.9"/>
              <link ana="ud-syn:nsubj" target="#letter.4.12 #letter.4.10"/>
              <link ana="ud-syn:aux" target="#letter.4.12 #letter.4.11"/>
              <link ana="ud-syn:acl" target="#letter.4.8 #letter.4.12"/>
              <link ana="ud-syn:obj" target="#letter.4.12 #letter.4.13"/>
              <link ana="ud-syn:advmod" target="#letter.4.13 #letter.4.14"/>
              <link ana="ud-syn:advmod" target="#letter.4.12 #letter.4.15"/>
              <link ana="ud-syn:punct" target="#letter.4.3 #letter.4.16"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="letter.5">
            <w xml:id="letter.5.1" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">You</w>
            <w xml:id="letter.5.2" lemma="would" pos="AUX" msd="VerbForm=Fin">would</w>
            <w xml:id="letter.5.3" lemma="like" pos="VERB" msd="VerbForm=Inf">like</w>
            <w xml:id="letter.5.4" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.5.5" lemma="farm" pos="NOUN" msd="Number=Sing">farm</w>
            <w xml:id="letter.5.6" lemma="now" pos="ADV" msd="PronType=Dem" join="right">now</w>
            <pc xml:id="letter.5.7" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.5.3 #letter.5.1"/>
              <link ana="ud-syn:aux" target="#letter.5.3 #letter.5.2"/>
              <link ana="ud-syn:root" target="#letter.5 #letter.5.3"/>
              <link ana="ud-syn:det" target="#letter.5.5 #letter.5.4"/>
              <link ana="ud-syn:obj" target="#letter.5.3 #letter.5.5"/>
              <link ana="ud-syn:advmod" target="#letter.5.5 #letter.5.6"/>
              <link ana="ud-syn:punct" target="#letter.5.3 #letter.5.7"/>
            </linkGrp>
          </s>
          <s xml:id="letter.6">
            <w xml:id="letter.6.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="letter.6.2" lemma="sheep" pos="NOUN" msd="Number=Sing">sheep</w>
            <w xml:id="letter.6.3" lemma="be" pos="AUX" msd="Mood=Ind|Number=Plur|Person=3|Tense=Pres|VerbForm=Fin">are</w>
            <w xml:id="letter.6.4" lemma="well" pos="ADV" msd="Degree=Pos" join="right">well</w>
            <pc xml:id="letter.6.5" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.6.6" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.6.7" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.6.8" lemma="hen" pos="NOUN" msd="Number=Plur">hens</w>
            <w xml:id="letter.6.9" lemma="lay" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">lay</w>
            <w xml:id="letter.6.10" lemma="more" pos="ADJ" msd="Degree=Cmp">more</w>
            <w xml:id="letter.6.11" lemma="egg" pos="NOUN" msd="Number=Plur">eggs</w>
            <w xml:id="letter.6.12" lemma="than" pos="ADP">than</w>
            <w xml:id="letter.6.13" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
            <w xml:id="letter.6.14" lemma="can" pos="AUX" msd="VerbForm=Fin">can</w>
            <w xml:id="letter.6.15" lemma="eat" pos="VERB" msd="VerbForm=Inf" join="right">eat</w>
            <pc xml:id="letter.6.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#letter.6.2 #letter.6.1"/>
              <link ana="ud-syn:nsubj" target="#letter.6.4 #letter.6.2"/>
              <link ana="ud-syn:cop" target="#letter.6.4 #letter.6.3"/>
              <link ana="ud-syn:root" target="#letter.6 #letter.6.4"/>
              <link ana="ud-syn:punct" target="#letter.6.9 #letter.6.5"/>
              <link ana="ud-syn:cc" target="#letter.6.9 #letter.6.6"/>
              <link ana="ud-syn:det" target="#letter.6.8 #letter.6.7"/>
              <link ana="ud-syn:nsubj" target="#letter.6.9 #letter.6.8"/>
              <link ana="ud-syn:conj" target="#letter.6.4 #letter.6.9"/>
              <link ana="ud-syn:amod" target="#letter.6.11 #letter.6.10"/>
              <link ana="ud-syn:obj" target="#letter.6.9 #letter.6.11"/>
              <link ana="ud-syn:case" target="#letter.6.15 #letter.6.12"/>
              <link ana="ud-syn:nsubj" target="#letter.6.15 #letter.6.13"/>
              <link ana="ud-syn:aux" target="#letter.6.15 #letter.6.14"/>
              <link ana="ud-syn:acl" target="#letter.6.11 #letter.6.15"/>
              <link ana="ud-syn:punct" target="#letter.6.4 #letter.6.16"/>
            </linkGrp>
          </s>
          <s xml:id="letter.7">
            <w xml:id="letter.7.1" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.7.2" lemma="water" pos="NOUN" msd="Number=Sing">water</w>
            <w xml:id="letter.7.3" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.7.4" lemma="garden" pos="NOUN" msd="Number=Sing">garden</w>
            <w xml:id="letter.7.5" lemma="from" pos="ADP">from</w>
            <w xml:id="letter.7.6" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.7.7" lemma="old" pos="ADJ" msd="Degree=Pos">old</w>
            <w xml:id="letter.7.8" lemma="well" pos="NOUN" msd="Number=Sing">well</w>
            <w xml:id="letter.7.9" lemma="as" pos="ADP">as</w>
            <w xml:id="letter.7.10" lemma="soon" pos="ADV" msd="Degree=Pos">soon</w>
            <w xml:id="letter.7.11" lemma="as" pos="SCONJ">as</w>
            <w xml:id="letter.7.12" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
            <w xml:id="letter.7.13" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
            <w xml:id="letter.7.14" lemma="light" pos="ADJ" msd="Degree=Pos" join="right">light</w>
            <pc xml:id="letter.7.15" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.7.2 #letter.7.1"/>
              <link ana="ud-syn:root" target="#letter.7 #letter.7.2"/>
              <link ana="ud-syn:det" target="#letter.7.4 #letter.7.3"/>
              <link ana="ud-syn:obj" target="#letter.7.2 #letter.7.4"/>
              <link ana="ud-syn:case" target="#letter.7.8 #letter.7.5"/>
              <link ana="ud-syn:det" target="#letter.7.8 #letter.7.6"/>
              <link ana="ud-syn:amod" target="#letter.7.8 #letter.7.7"/>
              <link ana="ud-syn:nmod" target="#letter.7.4 #letter.7.8"/>
              <link ana="ud-syn:case" target="#letter.7.10 #letter.7.9"/>
              <link ana="ud-syn:advmod" target="#letter.7.8 #letter.7.10"/>
              <link ana="ud-syn:mark" target="#letter.7.14 #letter.7.11"/>
              <link ana="ud-syn:nsubj" target="#letter.7.14 #letter.7.12"/>
              <link ana="ud-syn:cop" target="#letter.7.14 #letter.7.13"/>
              <link ana="ud-syn:advcl" target="#letter.7.10 #letter.7.14"/>
              <link ana="ud-syn:punct" target="#letter.7.2 #letter.7.15"/>
            </linkGrp>
          </s>
          <s xml:id="letter.8">
            <w xml:id="letter.8.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="letter.8.2" lemma="roof" pos="NOUN" msd="Number=Sing">roof</w>
            <w xml:id="letter.8.3" lemma="still" pos="ADV">still</w>
            <w xml:id="letter.8.4" lemma="leak" pos="NOUN" msd="Number=Plur" join="right">leaks</w>
            <pc xml:id="letter.8.5" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.8.6" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.8.7" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
            <w xml:id="letter.8.8" lemma="have" pos="AUX" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
            <w xml:id="letter.8.9" lemma="set" pos="VERB" msd="Tense=Past|VerbForm=Part">set</w>
            <w xml:id="letter.8.10" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="letter.8.11" lemma="bucket" pos="NOUN" msd="Number=Sing">bucket</w>
            <w xml:id="letter.8.12" lemma="on" pos="ADP">on</w>
            <w xml:id="letter.8.13" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.8.14" lemma="back" pos="ADJ" msd="Degree=Pos">back</w>
            <w xml:id="letter.8.15" lemma="stair" pos="NOUN" msd="Number=Plur">stairs</w>
            <w xml:id="letter.8.16" lemma="to" pos="PART">to</w>
            <w xml:id="letter.8.17" lemma="catch" pos="VERB" msd="VerbForm=Inf">catch</w>
            <w xml:id="letter.8.18" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.8.19" lemma="water" pos="NOUN" msd="Number=Sing" join="right">water</w>
            <pc xml:id="letter.8.20" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#letter.8.2 #letter.8.1"/>
              <link ana="ud-syn:nsubj" target="#letter.8.4 #letter.8.2"/>
              <link ana="ud-syn:advmod" target="#letter.8.2 #letter.8.3"/>
              <link ana="ud-syn:root" target="#letter.8 #letter.8.4"/>
              <link ana="ud-syn:punct" target="#letter.8.9 #letter.8.5"/>
              <link ana="ud-syn:cc" target="#letter.8.9 #letter.8.6"/>
              <link ana="ud-syn:nsubj" target="#letter.8.9 #letter.8.7"/>
              <link ana="ud-syn:aux" target="#letter.8.9 #letter.8.8"/>
              <link ana="ud-syn:conj" target="#letter.8.4 #letter.8.9"/>
              <link ana="ud-syn:det" target="#letter.8.11 #letter.8.10"/>
              <link ana="ud-syn:obj" target="#letter.8.9 #letter.8.11"/>
              <link ana="ud-syn:case" target="#letter.8.15 #letter.8.12"/>
              <link ana="ud-syn:det" target="#letter.8.15 #letter.8.13"/>
              <link ana="ud-syn:amod" target="#letter.8.15 #letter.8.14"/>
              <link ana="ud-syn:nmod" target="#letter.8.11 #letter.8.15"/>
              <link ana="ud-syn:mark" target="#letter.8.17 #letter.8.16"/>
              <link ana="ud-syn:acl" target="#letter.8.15 #letter.8.17"/>
              <link ana="ud-syn:det" target="#letter.8.19 #letter.8.18"/>
              <link ana="ud-syn:obj" target="#letter.8.17 #letter.8.19"/>
              <link ana="ud-syn:punct" target="#letter.8.4 #letter.8.20"/>
            </linkGrp>
          </s>
          <s xml:id="letter.9">
            <w xml:id="letter.9.1" lemma="last" pos="ADJ" msd="Degree=Pos">Last</w>
            <w xml:id="letter.9.2" lemma="week" pos="NOUN" msd="Number=Sing">week</w>
            <w xml:id="letter.9.3" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
            <w xml:id="letter.9.4" lemma="have" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="letter.9.5" lemma="to" pos="PART">to</w>
            <w xml:id="letter.9.6" lemma="fall" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Past|VerbForm=Fin">fell</w>
            <w xml:id="letter.9.7" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.9.8" lemma="ash" pos="NOUN" msd="Number=Sing">ash</w>
            <w xml:id="letter.9.9" lemma="by" pos="ADP">by</w>
            <w xml:id="letter.9.10" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.9.11" lemma="gate" pos="NOUN" msd="Number=Sing" join="right">gate</w>
            <pc xml:id="letter.9.12" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.9.13" lemma="as" pos="SCONJ">as</w>
            <w xml:id="letter.9.14" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="letter.9.15" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">had</w>
            <w xml:id="letter.9.16" lemma="lose" pos="VERB" msd="Tense=Past|VerbForm=Part">lost</w>
            <w xml:id="letter.9.17" lemma="all" pos="DET" msd="PronType=Tot">all</w>
            <w xml:id="letter.9.18" lemma="its" pos="PRON" msd="Case=Gen|Gender=Neut|Number=Sing|Person=3|Poss=Yes|PronType=Prs">its</w>
            <w xml:id="letter.9.19" lemma="leave" pos="NOUN" msd="Number=Plur" join="right">leaves</w>
            <pc xml:id="letter.9.20" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:amod" target="#letter.9.2 #letter.9.1"/>
              <link ana="ud-syn:obl_unmarked" target="#letter.9.4 #letter.9.2"/>
              <link ana="ud-syn:nsubj" target="#letter.9.4 #letter.9.3"/>
              <link ana="ud-syn:root" target="#letter.9 #letter.9.4"/>
              <link ana="ud-syn:mark" target="#letter.9.6 #letter.9.5"/>
              <link ana="ud-syn:xcomp" target="#letter.9.4 #letter.9.6"/>
              <link ana="ud-syn:det" target="#letter.9.8 #letter.9.7"/>
              <link ana="ud-syn:obj" target="#letter.9.6 #letter.9.8"/>
              <link ana="ud-syn:case" target="#letter.9.11 #letter.9.9"/>
              <link ana="ud-syn:det" target="#letter.9.11 #letter.9.10"/>
              <link ana="ud-syn:obl" target="#letter.9.6 #letter.9.11"/>
              <link ana="ud-syn:punct" target="#letter.9.16 #letter.9.12"/>
              <link ana="ud-syn:mark" target="#letter.9.16 #letter.9.13"/>
              <link ana="ud-syn:nsubj" target="#letter.9.16 #letter.9.14"/>
              <link ana="ud-syn:aux" target="#letter.9.16 #letter.9.15"/>
              <link ana="ud-syn:acl" target="#letter.9.11 #letter.9.16"/>
              <link ana="ud-syn:det_predet" target="#letter.9.19 #letter.9.17"/>
              <link ana="ud-syn:nmod_poss" target="#letter.9.19 #letter.9.18"/>
              <link ana="ud-syn:obj" target="#letter.9.16 #letter.9.19"/>
              <link ana="ud-syn:punct" target="#letter.9.4 #letter.9.20"/>
            </linkGrp>
          </s>
          <s xml:id="letter.10">
            <w xml:id="letter.10.1" lemma="our" pos="PRON" msd="Case=Gen|Number=Plur|Person=1|Poss=Yes|PronType=Prs">Our</w>
            <w xml:id="letter.10.2" lemma="neighbour" pos="NOUN" msd="Number=Sing">neighbour</w>
            <w xml:id="letter.10.3" lemma="come" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">came</w>
            <w xml:id="letter.10.4" lemma="round" pos="ADV">round</w>
            <w xml:id="letter.10.5" lemma="with" pos="ADP">with</w>
            <w xml:id="letter.10.6" lemma="two" pos="NUM" msd="NumForm=Word|NumType=Card">two</w>
            <w xml:id="letter.10.7" lemma="ax" pos="NOUN" msd="Number=Plur">axes</w>
            <w xml:id="letter.10.8" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.10.9" lemma="help" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">helped</w>
            <w xml:id="letter.10.10" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs">us</w>
            <w xml:id="letter.10.11" lemma="saw" pos="NOUN" msd="Number=Sing">saw</w>
            <w xml:id="letter.10.12" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="letter.10.13" lemma="up" pos="ADP" join="right">up</w>
            <pc xml:id="letter.10.14" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nmod_poss" target="#letter.10.2 #letter.10.1"/>
              <link ana="ud-syn:nsubj" target="#letter.10.3 #letter.10.2"/>
              <link ana="ud-syn:root" target="#letter.10 #letter.10.3"/>
              <link ana="ud-syn:advmod" target="#letter.10.7 #letter.10.4"/>
              <link ana="ud-syn:case" target="#letter.10.7 #letter.10.5"/>
              <link ana="ud-syn:nummod" target="#letter.10.7 #letter.10.6"/>
              <link ana="ud-syn:obl" target="#letter.10.3 #letter.10.7"/>
              <link ana="ud-syn:cc" target="#letter.10.9 #letter.10.8"/>
              <link ana="ud-syn:conj" target="#letter.10.3 #letter.10.9"/>
              <link ana="ud-syn:obj" target="#letter.10.9 #letter.10.10"/>
              <link ana="ud-syn:obj" target="#letter.10.9 #letter.10.11"/>
              <link ana="ud-syn:obj" target="#letter.10.11 #letter.10.12"/>
              <link ana="ud-syn:advmod" target="#letter.10.11 #letter.10.13"/>
              <link ana="ud-syn:punct" target="#letter.10.3 #letter.10.14"/>
            </linkGrp>
          </s>
          <s xml:id="letter.11">
            <w xml:id="letter.11.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="letter.11.2" lemma="work" pos="NOUN" msd="Number=Sing">work</w>
            <w xml:id="letter.11.3" lemma="take" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">took</w>
            <w xml:id="letter.11.4" lemma="all" pos="DET" msd="PronType=Tot">all</w>
            <w xml:id="letter.11.5" lemma="day" pos="NOUN" msd="Number=Sing" join="right">day</w>
            <pc xml:id="letter.11.6" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.11.7" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.11.8" lemma="my" pos="PRON" msd="Case=Gen|Number=Sing|Person=1|Poss=Yes|PronType=Prs">my</w>
            <w xml:id="letter.11.9" lemma="back" pos="NOUN" msd="Number=Sing">back</w>
            <w xml:id="letter.11.10" lemma="still" pos="ADV">still</w>
            <w xml:id="letter.11.11" lemma="hurt" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin" join="right">hurts</w>
            <pc xml:id="letter.11.12" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.11.13" lemma="but" pos="CCONJ">but</w>
            <w xml:id="letter.11.14" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">we</w>
            <w xml:id="letter.11.15" lemma="have" pos="VERB" msd="VerbForm=Inf">have</w>
            <w xml:id="letter.11.16" lemma="enough" pos="ADJ" msd="Degree=Pos">enough</w>
            <w xml:id="letter.11.17" lemma="wood" pos="NOUN" msd="Number=Sing">wood</w>
            <w xml:id="letter.11.18" lemma="to" pos="PART">to</w>
            <w xml:id="letter.11.19" lemma="last" pos="VERB" msd="VerbForm=Inf">last</w>
            <w xml:id="letter.11.20" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.11.21" lemma="winter" pos="NOUN" msd="Number=Sing" join="right">winter</w>
            <pc xml:id="letter.11.22" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#letter.11.2 #letter.11.1"/>
              <link ana="ud-syn:nsubj" target="#letter.11.3 #letter.11.2"/>
              <link ana="ud-syn:root" target="#letter.11 #letter.11.3"/>
              <link ana="ud-syn:det" target="#letter.11.5 #letter.11.4"/>
              <link ana="ud-syn:obj" target="#letter.11.3 #letter.11.5"/>
              <link ana="ud-syn:punct" target="#letter.11.11 #letter.11.6"/>
              <link ana="ud-syn:cc" target="#letter.11.11 #letter.11.7"/>
              <link ana="ud-syn:nmod_poss" target="#letter.11.9 #letter.11.8"/>
              <link ana="ud-syn:nsubj" target="#letter.11.11 #letter.11.9"/>
              <link ana="ud-syn:advmod" target="#letter.11.9 #letter.11.10"/>
              <link ana="ud-syn:conj" target="#letter.11.3 #letter.11.11"/>
              <link ana="ud-syn:punct" target="#letter.11.15 #letter.11.12"/>
              <link ana="ud-syn:cc" target="#letter.11.15 #letter.11.13"/>
              <link ana="ud-syn:nsubj" target="#letter.11.15 #letter.11.14"/>
              <link ana="ud-syn:conj" target="#letter.11.3 #letter.11.15"/>
              <link ana="ud-syn:amod" target="#letter.11.17 #letter.11.16"/>
              <link ana="ud-syn:obj" target="#letter.11.15 #letter.11.17"/>
              <link ana="ud-syn:mark" target="#letter.11.19 #letter.11.18"/>
              <link ana="ud-syn:acl" target="#letter.11.17 #letter.11.19"/>
              <link ana="ud-syn:det" target="#letter.11.21 #letter.11.20"/>
              <link ana="ud-syn:obl_unmarked" target="#letter.11.19 #letter.11.21"/>
              <link ana="ud-syn:punct" target="#letter.11.3 #letter.11.22"/>
            </linkGrp>
          </s>
          <s xml:id="letter.12">
            <w xml:id="letter.12.1" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
            <w xml:id="letter.12.2" lemma="work" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">works</w>
            <w xml:id="letter.12.3" lemma="as" pos="SCONJ">as</w>
            <w xml:id="letter.12.4" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="letter.12.5" lemma="nurse" pos="NOUN" msd="Number=Sing" join="right">nurse</w>
            <pc xml:id="letter.12.6" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.12.7" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.12.8" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.12.9" lemma="like" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">like</w>
            <w xml:id="letter.12.10" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs">her</w>
            <w xml:id="letter.12.11" lemma="very" pos="ADV">very</w>
            <w xml:id="letter.12.12" lemma="much" pos="ADV" join="right">much</w>
            <pc xml:id="letter.12.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.12.2 #letter.12.1"/>
              <link ana="ud-syn:root" target="#letter.12 #letter.12.2"/>
              <link ana="ud-syn:mark" target="#letter.12.5 #letter.12.3"/>
              <link ana="ud-syn:det" target="#letter.12.5 #letter.12.4"/>
              <link ana="ud-syn:obl" target="#letter.12.2 #letter.12.5"/>
              <link ana="ud-syn:punct" target="#letter.12.9 #letter.12.6"/>
              <link ana="ud-syn:cc" target="#letter.12.9 #letter.12.7"/>
              <link ana="ud-syn:nsubj" target="#letter.12.9 #letter.12.8"/>
              <link ana="ud-syn:conj" target="#letter.12.2 #letter.12.9"/>
              <link ana="ud-syn:obj" target="#letter.12.9 #letter.12.10"/>
              <link ana="ud-syn:advmod" target="#letter.12.12 #letter.12.11"/>
              <link ana="ud-syn:advmod" target="#letter.12.9 #letter.12.12"/>
              <link ana="ud-syn:punct" target="#letter.12.2 #letter.12.13"/>
            </linkGrp>
          </s>
          <s xml:id="letter.13">
            <w xml:id="letter.13.1" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
            <w xml:id="letter.13.2" lemma="want" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">wants</w>
            <w xml:id="letter.13.3" lemma="to" pos="PART">to</w>
            <w xml:id="letter.13.4" lemma="find" pos="VERB" msd="VerbForm=Inf">found</w>
            <w xml:id="letter.13.5" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="letter.13.6" lemma="village" pos="NOUN" msd="Number=Sing">village</w>
            <w xml:id="letter.13.7" lemma="choir" pos="NOUN" msd="Number=Sing" join="right">choir</w>
            <pc xml:id="letter.13.8" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.13.9" lemma="but" pos="CCONJ">but</w>
            <w xml:id="letter.13.10" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.13.11" lemma="still" pos="ADV">still</w>
            <w xml:id="letter.13.12" lemma="sing" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">sing</w>
            <w xml:id="letter.13.13" lemma="like" pos="ADP">like</w>
            <w xml:id="letter.13.14" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="letter.13.15" lemma="crow" pos="NOUN" msd="Number=Sing" join="right">crow</w>
            <pc xml:id="letter.13.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.13.2 #letter.13.1"/>
              <link ana="ud-syn:root" target="#letter.13 #letter.13.2"/>
              <link ana="ud-syn:mark" target="#letter.13.4 #letter.13.3"/>
              <link ana="ud-syn:xcomp" target="#letter.13.2 #letter.13.4"/>
              <link ana="ud-syn:det" target="#letter.13.6 #letter.13.5"/>
              <link ana="ud-syn:compound" target="#letter.13.7 #letter.13.6"/>
              <link ana="ud-syn:obj" target="#letter.13.4 #letter.13.7"/>
              <link ana="ud-syn:punct" target="#letter.13.12 #letter.13.8"/>
              <link ana="ud-syn:cc" target="#letter.13.12 #letter.13.9"/>
              <link ana="ud-syn:nsubj" target="#letter.13.12 #letter.13.10"/>
              <link ana="ud-syn:advmod" target="#letter.13.12 #letter.13.11"/>
              <link ana="ud-syn:conj" target="#letter.13.2 #letter.13.12"/>
              <link ana="ud-syn:case" target="#letter.13.15 #letter.13.13"/>
              <link ana="ud-syn:det" target="#letter.13.15 #letter.13.14"/>
              <link ana="ud-syn:obl" target="#letter.13.12 #letter.13.15"/>
              <link ana="ud-syn:punct" target="#letter.13.2 #letter.13.16"/>
            </linkGrp>
          </s>
          <s xml:id="letter.14">
            <w xml:id="letter.14.1" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.14.2" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin">have</w>
            <w xml:id="letter.14.3" lemma="tell" pos="VERB" msd="Tense=Past|VerbForm=Part">told</w>
            <w xml:id="letter.14.4" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
            <w xml:id="letter.14.5" lemma="that" pos="SCONJ">that</w>
            <w xml:id="letter.14.6" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.14.7" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="letter.14.8" lemma="make" pos="VERB" msd="VerbForm=Inf">make</w>
            <w xml:id="letter.14.9" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.14.10" lemma="tea" pos="NOUN" msd="Number=Sing">tea</w>
            <w xml:id="letter.14.11" lemma="instead" pos="ADV" join="right">instead</w>
            <pc xml:id="letter.14.12" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.14.3 #letter.14.1"/>
              <link ana="ud-syn:aux" target="#letter.14.3 #letter.14.2"/>
              <link ana="ud-syn:root" target="#letter.14 #letter.14.3"/>
              <link ana="ud-syn:iobj" target="#letter.14.3 #letter.14.4"/>
              <link ana="ud-syn:mark" target="#letter.14.8 #letter.14.5"/>
              <link ana="ud-syn:nsubj" target="#letter.14.8 #letter.14.6"/>
              <link ana="ud-syn:aux" target="#letter.14.8 #letter.14.7"/>
              <link ana="ud-syn:ccomp" target="#letter.14.3 #letter.14.8"/>
              <link ana="ud-syn:det" target="#letter.14.10 #letter.14.9"/>
              <link ana="ud-syn:obj" target="#letter.14.8 #letter.14.10"/>
              <link ana="ud-syn:advmod" target="#letter.14.10 #letter.14.11"/>
              <link ana="ud-syn:punct" target="#letter.14.3 #letter.14.12"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="letter.15">
            <w xml:id="letter.15.1" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">Your</w>
            <w xml:id="letter.15.2" lemma="niece" pos="NOUN" msd="Number=Sing">niece</w>
            <w xml:id="letter.15.3" lemma="have" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">has</w>
            <w xml:id="letter.15.4" lemma="discover" pos="VERB" msd="Tense=Past|VerbForm=Part">discovered</w>
            <w xml:id="letter.15.5" lemma="graph" pos="NOUN" msd="Number=Plur">graphs</w>
            <w xml:id="letter.15.6" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.15.7" lemma="label" pos="NOUN" msd="Number=Plur">labels</w>
            <w xml:id="letter.15.8" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.15.9" lemma="axe" pos="NOUN" msd="Number=Plur">axes</w>
            <w xml:id="letter.15.10" lemma="in" pos="ADP">in</w>
            <w xml:id="letter.15.11" lemma="green" pos="ADJ" msd="Degree=Pos">green</w>
            <w xml:id="letter.15.12" lemma="ink" pos="NOUN" msd="Number=Sing" join="right">ink</w>
            <pc xml:id="letter.15.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nmod_poss" target="#letter.15.2 #letter.15.1"/>
              <link ana="ud-syn:nsubj" target="#letter.15.4 #letter.15.2"/>
              <link ana="ud-syn:aux" target="#letter.15.4 #letter.15.3"/>
              <link ana="ud-syn:root" target="#letter.15 #letter.15.4"/>
              <link ana="ud-syn:obj" target="#letter.15.4 #letter.15.5"/>
              <link ana="ud-syn:cc" target="#letter.15.7 #letter.15.6"/>
              <link ana="ud-syn:conj" target="#letter.15.5 #letter.15.7"/>
              <link ana="ud-syn:det" target="#letter.15.9 #letter.15.8"/>
              <link ana="ud-syn:obj" target="#letter.15.7 #letter.15.9"/>
              <link ana="ud-syn:case" target="#letter.15.12 #letter.15.10"/>
              <link ana="ud-syn:amod" target="#letter.15.12 #letter.15.11"/>
              <link ana="ud-syn:nmod" target="#letter.15.9 #letter.15.12"/>
              <link ana="ud-syn:punct" target="#letter.15.4 #letter.15.13"/>
            </linkGrp>
          </s>
          <s xml:id="letter.16">
            <w xml:id="letter.16.1" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">Her</w>
            <w xml:id="letter.16.2" lemma="late" pos="ADJ" msd="Degree=Sup">latest</w>
            <w xml:id="letter.16.3" lemma="chart" pos="NOUN" msd="Number=Sing">chart</w>
            <w xml:id="letter.16.4" lemma="show" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">shows</w>
            <w xml:id="letter.16.5" lemma="that" pos="SCONJ">that</w>
            <w xml:id="letter.16.6" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.16.7" lemma="brown" pos="ADJ" msd="Degree=Pos">brown</w>
            <w xml:id="letter.16.8" lemma="hen" pos="NOUN" msd="Number=Plur">hens</w>
            <w xml:id="letter.16.9" lemma="lie" pos="VERB" msd="Mood=Ind|Number=Plur|Person=3|Tense=Past|VerbForm=Fin">lay</w>
            <w xml:id="letter.16.10" lemma="good" pos="ADV" msd="Degree=Sup">best</w>
            <w xml:id="letter.16.11" lemma="after" pos="ADP">after</w>
            <w xml:id="letter.16.12" lemma="rain" pos="NOUN" msd="Number=Sing" join="right">rain</w>
            <pc xml:id="letter.16.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nmod_poss" target="#letter.16.3 #letter.16.1"/>
              <link ana="ud-syn:amod" target="#letter.16.3 #letter.16.2"/>
              <link ana="ud-syn:nsubj" target="#letter.16.4 #letter.16.3"/>
              <link ana="ud-syn:root" target="#letter.16 #letter.16.4"/>
              <link ana="ud-syn:mark" target="#letter.16.9 #letter.16.5"/>
              <link ana="ud-syn:det" target="#letter.16.8 #letter.16.6"/>
              <link ana="ud-syn:amod" target="#letter.16.8 #letter.16.7"/>
              <link ana="ud-syn:nsubj" target="#letter.16.9 #letter.16.8"/>
              <link ana="ud-syn:ccomp" target="#letter.16.4 #letter.16.9"/>
              <link ana="ud-syn:advmod" target="#letter.16.9 #letter.16.10"/>
              <link ana="ud-syn:case" target="#letter.16.12 #letter.16.11"/>
              <link ana="ud-syn:obl" target="#letter.16.9 #letter.16.12"/>
              <link ana="ud-syn:punct" target="#letter.16.4 #letter.16.13"/>
            </linkGrp>
          </s>
          <s xml:id="letter.17">
            <w xml:id="letter.17.1" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.17.2" lemma="do" pos="AUX" msd="Mood=Ind|Number=Sing|Person=1|Tense=Pres|VerbForm=Fin" join="right">do</w>
            <w xml:id="letter.17.3" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
            <w xml:id="letter.17.4" lemma="know" pos="VERB" msd="VerbForm=Inf">know</w>
            <w xml:id="letter.17.5" lemma="about" pos="ADP">about</w>
            <w xml:id="letter.17.6" lemma="that" pos="DET" msd="Number=Sing|PronType=Dem" join="right">that</w>
            <pc xml:id="letter.17.7" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.17.8" lemma="but" pos="CCONJ">but</w>
            <w xml:id="letter.17.9" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="letter.17.10" lemma="keep" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">keeps</w>
            <w xml:id="letter.17.11" lemma="her" pos="PRON" msd="Case=Gen|Gender=Fem|Number=Sing|Person=3|Poss=Yes|PronType=Prs">her</w>
            <w xml:id="letter.17.12" lemma="busy" pos="ADJ" msd="Degree=Pos" join="right">busy</w>
            <pc xml:id="letter.17.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.17.4 #letter.17.1"/>
              <link ana="ud-syn:aux" target="#letter.17.4 #letter.17.2"/>
              <link ana="ud-syn:advmod" target="#letter.17.4 #letter.17.3"/>
              <link ana="ud-syn:root" target="#letter.17 #letter.17.4"/>
              <link ana="ud-syn:case" target="#letter.17.6 #letter.17.5"/>
              <link ana="ud-syn:obl" target="#letter.17.4 #letter.17.6"/>
              <link ana="ud-syn:punct" target="#letter.17.10 #letter.17.7"/>
              <link ana="ud-syn:cc" target="#letter.17.10 #letter.17.8"/>
              <link ana="ud-syn:nsubj" target="#letter.17.10 #letter.17.9"/>
              <link ana="ud-syn:conj" target="#letter.17.4 #letter.17.10"/>
              <link ana="ud-syn:nmod_poss" target="#letter.17.12 #letter.17.11"/>
              <link ana="ud-syn:xcomp" target="#letter.17.10 #letter.17.12"/>
              <link ana="ud-syn:punct" target="#letter.17.4 #letter.17.13"/>
            </linkGrp>
          </s>
          <s xml:id="letter.18">
            <w xml:id="letter.18.1" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs" join="right">She</w>
            <w xml:id="letter.18.2" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
            <w xml:id="letter.18.3" lemma="read" pos="VERB" msd="Tense=Past|VerbForm=Part|Voice=Pass">read</w>
            <w xml:id="letter.18.4" lemma="both" pos="DET" msd="PronType=Tot">both</w>
            <w xml:id="letter.18.5" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.18.6" lemma="book" pos="NOUN" msd="Number=Plur">books</w>
            <w xml:id="letter.18.7" lemma="that" pos="PRON" msd="PronType=Rel">that</w>
            <w xml:id="letter.18.8" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
            <w xml:id="letter.18.9" lemma="send" pos="VERB" msd="Mood=Ind|Number=Sing|Person=2|Tense=Past|VerbForm=Fin">sent</w>
            <w xml:id="letter.18.10" lemma="she" pos="PRON" msd="Case=Acc|Gender=Fem|Number=Sing|Person=3|PronType=Prs" join="right">her</w>
            <pc xml:id="letter.18.11" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.18.12" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.18.13" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">she</w>
            <w xml:id="letter.18.14" lemma="now" pos="ADV" msd="PronType=Dem">now</w>
            <w xml:id="letter.18.15" lemma="want" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">wants</w>
            <w xml:id="letter.18.16" lemma="to" pos="PART">to</w>
            <w xml:id="letter.18.17" lemma="work" pos="VERB" msd="VerbForm=Inf">work</w>
            <w xml:id="letter.18.18" lemma="on" pos="ADP">on</w>
            <w xml:id="letter.18.19" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="letter.18.20" lemma="ship" pos="NOUN" msd="Number=Sing" join="right">ship</w>
            <pc xml:id="letter.18.21" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.18.3 #letter.18.1"/>
              <link ana="ud-syn:aux_pass" target="#letter.18.3 #letter.18.2"/>
              <link ana="ud-syn:root" target="#letter.18 #letter.18.3"/>
              <link ana="ud-syn:det_predet" target="#letter.18.6 #letter.18.4"/>
              <link ana="ud-syn:det" target="#letter.18.6 #letter.18.5"/>
              <link ana="ud-syn:obj" target="#letter.18.3 #letter.18.6"/>
              <link ana="ud-syn:obj" target="#letter.18.9 #letter.18.7"/>
              <link ana="ud-syn:nsubj" target="#letter.18.9 #letter.18.8"/>
              <link ana="ud-syn:acl_relcl" target="#letter.18.6 #letter.18.9"/>
              <link ana="ud-syn:iobj" target="#letter.18.9 #letter.18.10"/>
              <link ana="ud-syn:punct" target="#letter.18.15 #letter.18.11"/>
              <link ana="ud-syn:cc" target="#letter.18.15 #letter.18.12"/>
              <link ana="ud-syn:nsubj" target="#letter.18.15 #letter.18.13"/>
              <link ana="ud-syn:advmod" target="#letter.18.15 #letter.18.14"/>
              <link ana="ud-syn:conj" target="#letter.18.9 #letter.18.15"/>
              <link ana="ud-syn:mark" target="#letter.18.17 #letter.18.16"/>
              <link ana="ud-syn:xcomp" target="#letter.18.15 #letter.18.17"/>
              <link ana="ud-syn:case" target="#letter.18.20 #letter.18.18"/>
              <link ana="ud-syn:det" target="#letter.18.20 #letter.18.19"/>
              <link ana="ud-syn:obl" target="#letter.18.15 #letter.18.20"/>
              <link ana="ud-syn:punct" target="#letter.18.3 #letter.18.21"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="letter.19">
            <w xml:id="letter.19.1" lemma="yesterday" pos="NOUN" msd="Number=Sing">Yesterday</w>
            <w xml:id="letter.19.2" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.19.3" lemma="find" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">found</w>
            <w xml:id="letter.19.4" lemma="Mother" pos="PROPN" msd="Number=Sing" join="right">Mother</w>
            <w xml:id="letter.19.5" lemma="'s" pos="PART">'s</w>
            <w xml:id="letter.19.6" lemma="watch" pos="NOUN" msd="Number=Sing">watch</w>
            <w xml:id="letter.19.7" lemma="at" pos="ADP">at</w>
            <w xml:id="letter.19.8" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.19.9" lemma="back" pos="NOUN" msd="Number=Sing">back</w>
            <w xml:id="letter.19.10" lemma="of" pos="ADP">of</w>
            <w xml:id="letter.19.11" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="letter.19.12" lemma="drawer" pos="NOUN" msd="Number=Sing" join="right">drawer</w>
            <pc xml:id="letter.19.13" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:obl_unmarked" target="#letter.19.3 #letter.19.1"/>
              <link ana="ud-syn:nsubj" target="#letter.19.3 #letter.19.2"/>
              <link ana="ud-syn:root" target="#letter.19 #letter.19.3"/>
              <link ana="ud-syn:nmod_poss" target="#letter.19.6 #letter.19.4"/>
              <link ana="ud-syn:case" target="#letter.19.4 #letter.19.5"/>
              <link ana="ud-syn:obj" target="#letter.19.3 #letter.19.6"/>
              <link ana="ud-syn:case" target="#letter.19.9 #letter.19.7"/>
              <link ana="ud-syn:det" target="#letter.19.9 #letter.19.8"/>
              <link ana="ud-syn:nmod" target="#letter.19.6 #letter.19.9"/>
              <link ana="ud-syn:case" target="#letter.19.12 #letter.19.10"/>
              <link ana="ud-syn:det" target="#letter.19.12 #letter.19.11"/>
              <link ana="ud-syn:obl" target="#letter.19.3 #letter.19.12"/>
              <link ana="ud-syn:punct" target="#letter.19.3 #letter.19.13"/>
            </linkGrp>
          </s>
          <s xml:id="letter.20">
            <w xml:id="letter.20.1" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.20.2" lemma="wound" pos="VERB" msd="Mood=Ind|Number=Sing|Person=1|Tense=Past|VerbForm=Fin">wound</w>
            <w xml:id="letter.20.3" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="letter.20.4" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.20.5" lemma="set" pos="VERB" msd="Mood=Imp|VerbForm=Fin">set</w>
            <w xml:id="letter.20.6" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
            <pc xml:id="letter.20.7" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.20.8" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.20.9" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs">it</w>
            <w xml:id="letter.20.10" lemma="run" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">runs</w>
            <w xml:id="letter.20.11" lemma="like" pos="ADP">like</w>
            <w xml:id="letter.20.12" lemma="it" pos="PRON" msd="Case=Nom|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
            <w xml:id="letter.20.13" lemma="be" pos="AUX" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">'s</w>
            <w xml:id="letter.20.14" lemma="new" pos="ADJ" msd="Degree=Pos" join="right">new</w>
            <pc xml:id="letter.20.15" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.20.2 #letter.20.1"/>
              <link ana="ud-syn:root" target="#letter.20 #letter.20.2"/>
              <link ana="ud-syn:obj" target="#letter.20.2 #letter.20.3"/>
              <link ana="ud-syn:cc" target="#letter.20.5 #letter.20.4"/>
              <link ana="ud-syn:conj" target="#letter.20.2 #letter.20.5"/>
              <link ana="ud-syn:obj" target="#letter.20.5 #letter.20.6"/>
              <link ana="ud-syn:punct" target="#letter.20.10 #letter.20.7"/>
              <link ana="ud-syn:cc" target="#letter.20.10 #letter.20.8"/>
              <link ana="ud-syn:nsubj" target="#letter.20.10 #letter.20.9"/>
              <link ana="ud-syn:conj" target="#letter.20.5 #letter.20.10"/>
              <link ana="ud-syn:case" target="#letter.20.14 #letter.20.11"/>
              <link ana="ud-syn:nsubj" target="#letter.20.14 #letter.20.12"/>
              <link ana="ud-syn:cop" target="#letter.20.14 #letter.20.13"/>
              <link ana="ud-syn:advcl" target="#letter.20.5 #letter.20.14"/>
              <link ana="ud-syn:punct" target="#letter.20.2 #letter.20.15"/>
            </linkGrp>
          </s>
          <s xml:id="letter.21">
            <w xml:id="letter.21.1" lemma="she" pos="PRON" msd="Case=Nom|Gender=Fem|Number=Sing|Person=3|PronType=Prs">She</w>
            <w xml:id="letter.21.2" lemma="always" pos="ADV" msd="PronType=Tot">always</w>
            <w xml:id="letter.21.3" lemma="want" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Past|VerbForm=Fin">wanted</w>
            <w xml:id="letter.21.4" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
            <w xml:id="letter.21.5" lemma="to" pos="PART">to</w>
            <w xml:id="letter.21.6" lemma="have" pos="VERB" msd="VerbForm=Inf">have</w>
            <w xml:id="letter.21.7" lemma="it" pos="PRON" msd="Case=Acc|Gender=Neut|Number=Sing|Person=3|PronType=Prs" join="right">it</w>
            <pc xml:id="letter.21.8" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.21.3 #letter.21.1"/>
              <link ana="ud-syn:advmod" target="#letter.21.3 #letter.21.2"/>
              <link ana="ud-syn:root" target="#letter.21 #letter.21.3"/>
              <link ana="ud-syn:nsubj" target="#letter.21.6 #letter.21.4"/>
              <link ana="ud-syn:mark" target="#letter.21.6 #letter.21.5"/>
              <link ana="ud-syn:xcomp" target="#letter.21.3 #letter.21.6"/>
              <link ana="ud-syn:obj" target="#letter.21.6 #letter.21.7"/>
              <link ana="ud-syn:punct" target="#letter.21.3 #letter.21.8"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="letter.22">
            <w xml:id="letter.22.1" lemma="come" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Come</w>
            <w xml:id="letter.22.2" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.22.3" lemma="see" pos="VERB" msd="VerbForm=Inf">see</w>
            <w xml:id="letter.22.4" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs">us</w>
            <w xml:id="letter.22.5" lemma="before" pos="ADP">before</w>
            <w xml:id="letter.22.6" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.22.7" lemma="end" pos="NOUN" msd="Number=Sing">end</w>
            <w xml:id="letter.22.8" lemma="of" pos="ADP">of</w>
            <w xml:id="letter.22.9" lemma="September" pos="PROPN" msd="Number=Sing" join="right">September</w>
            <pc xml:id="letter.22.10" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.22.11" lemma="if" pos="SCONJ">if</w>
            <w xml:id="letter.22.12" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
            <w xml:id="letter.22.13" lemma="have" pos="VERB" msd="VerbForm=Inf">have</w>
            <w xml:id="letter.22.14" lemma="time" pos="NOUN" msd="Number=Sing" join="right">time</w>
            <pc xml:id="letter.22.15" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#letter.22 #letter.22.1"/>
              <link ana="ud-syn:cc" target="#letter.22.3 #letter.22.2"/>
              <link ana="ud-syn:conj" target="#letter.22.1 #letter.22.3"/>
              <link ana="ud-syn:obj" target="#letter.22.3 #letter.22.4"/>
              <link ana="ud-syn:case" target="#letter.22.7 #letter.22.5"/>
              <link ana="ud-syn:det" target="#letter.22.7 #letter.22.6"/>
              <link ana="ud-syn:obl" target="#letter.22.1 #letter.22.7"/>
              <link ana="ud-syn:case" target="#letter.22.9 #letter.22.8"/>
              <link ana="ud-syn:nmod" target="#letter.22.7 #letter.22.9"/>
              <link ana="ud-syn:punct" target="#letter.22.13 #letter.22.10"/>
              <link ana="ud-syn:mark" target="#letter.22.13 #letter.22.11"/>
              <link ana="ud-syn:nsubj" target="#letter.22.13 #letter.22.12"/>
              <link ana="ud-syn:advcl" target="#letter.22.1 #letter.22.13"/>
              <link ana="ud-syn:obj" target="#letter.22.13 #letter.22.14"/>
              <link ana="ud-syn:punct" target="#letter.22.1 #letter.22.15"/>
            </linkGrp>
          </s>
          <s xml:id="letter.23">
            <w xml:id="letter.23.1" lemma="we" pos="PRON" msd="Case=Nom|Number=Plur|Person=1|PronType=Prs">We</w>
            <w xml:id="letter.23.2" lemma="have" pos="VERB" msd="Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin">have</w>
            <w xml:id="letter.23.3" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="letter.23.4" lemma="spare" pos="VERB" msd="VerbForm=Inf">spare</w>
            <w xml:id="letter.23.5" lemma="bed" pos="NOUN" msd="Number=Sing" join="right">bed</w>
            <pc xml:id="letter.23.6" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.23.7" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.23.8" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.23.9" lemma="plum" pos="NOUN" msd="Number=Plur">plums</w>
            <w xml:id="letter.23.10" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="letter.23.11" lemma="be" pos="AUX" msd="VerbForm=Inf">be</w>
            <w xml:id="letter.23.12" lemma="ripe" pos="ADJ" msd="Degree=Pos">ripe</w>
            <w xml:id="letter.23.13" lemma="by" pos="ADP">by</w>
            <w xml:id="letter.23.14" lemma="then" pos="ADV" msd="PronType=Dem" join="right">then</w>
            <pc xml:id="letter.23.15" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:nsubj" target="#letter.23.2 #letter.23.1"/>
              <link ana="ud-syn:root" target="#letter.23 #letter.23.2"/>
              <link ana="ud-syn:det" target="#letter.23.5 #letter.23.3"/>
              <link ana="ud-syn:amod" target="#letter.23.5 #letter.23.4"/>
              <link ana="ud-syn:obj" target="#letter.23.2 #letter.23.5"/>
              <link ana="ud-syn:punct" target="#letter.23.12 #letter.23.6"/>
              <link ana="ud-syn:cc" target="#letter.23.12 #letter.23.7"/>
              <link ana="ud-syn:det" target="#letter.23.9 #letter.23.8"/>
              <link ana="ud-syn:nsubj" target="#letter.23.12 #letter.23.9"/>
              <link ana="ud-syn:aux" target="#letter.23.12 #letter.23.10"/>
              <link ana="ud-syn:cop" target="#letter.23.12 #letter.23.11"/>
              <link ana="ud-syn:conj" target="#letter.23.2 #letter.23.12"/>
              <link ana="ud-syn:case" target="#letter.23.14 #letter.23.13"/>
              <link ana="ud-syn:obl" target="#letter.23.12 #letter.23.14"/>
              <link ana="ud-syn:punct" target="#letter.23.2 #letter.23.15"/>
            </linkGrp>
          </s>
          <s xml:id="letter.24">
            <w xml:id="letter.24.1" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">The</w>
            <w xml:id="letter.24.2" lemma="early" pos="ADJ" msd="Degree=Pos">early</w>
            <w xml:id="letter.24.3" lemma="train" pos="NOUN" msd="Number=Sing">train</w>
            <w xml:id="letter.24.4" lemma="leaf" pos="NOUN" msd="Number=Plur">leaves</w>
            <w xml:id="letter.24.5" lemma="at" pos="ADP">at</w>
            <w xml:id="letter.24.6" lemma="seven" pos="NUM" msd="NumForm=Word|NumType=Card" join="right">seven</w>
            <pc xml:id="letter.24.7" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.24.8" lemma="and" pos="CCONJ">and</w>
            <w xml:id="letter.24.9" lemma="I" pos="PRON" msd="Case=Nom|Number=Sing|Person=1|PronType=Prs">I</w>
            <w xml:id="letter.24.10" lemma="will" pos="AUX" msd="VerbForm=Fin">will</w>
            <w xml:id="letter.24.11" lemma="meet" pos="VERB" msd="VerbForm=Inf">meet</w>
            <w xml:id="letter.24.12" lemma="you" pos="PRON" msd="Case=Acc|Person=2|PronType=Prs">you</w>
            <w xml:id="letter.24.13" lemma="at" pos="ADP">at</w>
            <w xml:id="letter.24.14" lemma="the" pos="DET" msd="Definite=Def|PronType=Art">the</w>
            <w xml:id="letter.24.15" lemma="station" pos="NOUN" msd="Number=Sing" join="right">station</w>
            <pc xml:id="letter.24.16" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:det" target="#letter.24.3 #letter.24.1"/>
              <link ana="ud-syn:amod" target="#letter.24.3 #letter.24.2"/>
              <link ana="ud-syn:nsubj" target="#letter.24.4 #letter.24.3"/>
              <link ana="ud-syn:root" target="#letter.24 #letter.24.4"/>
              <link ana="ud-syn:case" target="#letter.24.6 #letter.24.5"/>
              <link ana="ud-syn:obl" target="#letter.24.4 #letter.24.6"/>
              <link ana="ud-syn:punct" target="#letter.24.11 #letter.24.7"/>
              <link ana="ud-syn:cc" target="#letter.24.11 #letter.24.8"/>
              <link ana="ud-syn:nsubj" target="#letter.24.11 #letter.24.9"/>
              <link ana="ud-syn:aux" target="#letter.24.11 #letter.24.10"/>
              <link ana="ud-syn:conj" target="#letter.24.4 #letter.24.11"/>
              <link ana="ud-syn:obj" target="#letter.24.11 #letter.24.12"/>
              <link ana="ud-syn:case" target="#letter.24.15 #letter.24.13"/>
              <link ana="ud-syn:det" target="#letter.24.15 #letter.24.14"/>
              <link ana="ud-syn:obl" target="#letter.24.11 #letter.24.15"/>
              <link ana="ud-syn:punct" target="#letter.24.4 #letter.24.16"/>
            </linkGrp>
          </s>
          <s xml:id="letter.25">
            <w xml:id="letter.25.1" lemma="bring" pos="VERB" msd="Mood=Imp|VerbForm=Fin">Bring</w>
            <w xml:id="letter.25.2" lemma="boot" pos="NOUN" msd="Number=Plur" join="right">boots</w>
            <pc xml:id="letter.25.3" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.25.4" lemma="because" pos="SCONJ">because</w>
            <w xml:id="letter.25.5" lemma="that" pos="PRON" msd="Number=Sing|PronType=Dem">that</w>
            <w xml:id="letter.25.6" lemma="lane" pos="NOUN" msd="Number=Sing">lane</w>
            <w xml:id="letter.25.7" lemma="already" pos="ADV">already</w>
            <w xml:id="letter.25.8" lemma="look" pos="VERB" msd="Mood=Ind|Number=Sing|Person=3|Tense=Pres|VerbForm=Fin">looks</w>
            <w xml:id="letter.25.9" lemma="like" pos="ADP">like</w>
            <w xml:id="letter.25.10" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="letter.25.11" lemma="river" pos="NOUN" msd="Number=Sing" join="right">river</w>
            <pc xml:id="letter.25.12" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:root" target="#letter.25 #letter.25.1"/>
              <link ana="ud-syn:obj" target="#letter.25.1 #letter.25.2"/>
              <link ana="ud-syn:punct" target="#letter.25.8 #letter.25.3"/>
              <link ana="ud-syn:mark" target="#letter.25.8 #letter.25.4"/>
              <link ana="ud-syn:nsubj" target="#letter.25.8 #letter.25.5"/>
              <link ana="ud-syn:nsubj" target="#letter.25.8 #letter.25.6"/>
              <link ana="ud-syn:advmod" target="#letter.25.6 #letter.25.7"/>
              <link ana="ud-syn:acl" target="#letter.25.2 #letter.25.8"/>
              <link ana="ud-syn:case" target="#letter.25.11 #letter.25.9"/>
              <link ana="ud-syn:det" target="#letter.25.11 #letter.25.10"/>
              <link ana="ud-syn:obl" target="#letter.25.1 #letter.25.11"/>
              <link ana="ud-syn:punct" target="#letter.25.1 #letter.25.12"/>
            </linkGrp>
          </s>
          <s xml:id="letter.26">
            <w xml:id="letter.26.1" lemma="if" pos="SCONJ">If</w>
            <w xml:id="letter.26.2" lemma="you" pos="PRON" msd="Case=Nom|Person=2|PronType=Prs">you</w>
            <w xml:id="letter.26.3" lemma="can" pos="AUX" msd="VerbForm=Fin" join="right">ca</w>
            <w xml:id="letter.26.4" lemma="not" pos="PART" msd="Polarity=Neg">n't</w>
            <w xml:id="letter.26.5" lemma="come" pos="VERB" msd="VerbForm=Inf" join="right">come</w>
            <pc xml:id="letter.26.6" lemma="," pos="PUNCT">,</pc>
            <w xml:id="letter.26.7" lemma="send" pos="VERB" msd="Mood=Imp|VerbForm=Fin">send</w>
            <w xml:id="letter.26.8" lemma="I" pos="PRON" msd="Case=Acc|Number=Sing|Person=1|PronType=Prs">me</w>
            <w xml:id="letter.26.9" lemma="a" pos="DET" msd="Definite=Ind|PronType=Art">a</w>
            <w xml:id="letter.26.10" lemma="photograph" pos="NOUN" msd="Number=Sing">photograph</w>
            <w xml:id="letter.26.11" lemma="of" pos="ADP">of</w>
            <w xml:id="letter.26.12" lemma="your" pos="PRON" msd="Case=Gen|Person=2|Poss=Yes|PronType=Prs">your</w>
            <w xml:id="letter.26.13" lemma="new" pos="ADJ" msd="Degree=Pos">new</w>
            <w xml:id="letter.26.14" lemma="flat" pos="NOUN" msd="Number=Sing" join="right">flat</w>
            <pc xml:id="letter.26.15" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:mark" target="#letter.26.5 #letter.26.1"/>
              <link ana="ud-syn:nsubj" target="#letter.26.5 #letter.26.2"/>
              <link ana="ud-syn:aux" target="#letter.26.5 #letter.26.3"/>
              <link ana="ud-syn:advmod" target="#letter.26.5 #letter.26.4"/>
              <link ana="ud-syn:advcl" target="#letter.26.7 #letter.26.5"/>
              <link ana="ud-syn:punct" target="#letter.26.5 #letter.26.6"/>
              <link ana="ud-syn:root" target="#letter.26 #letter.26.7"/>
              <link ana="ud-syn:obj" target="#letter.26.7 #letter.26.8"/>
              <link ana="ud-syn:det" target="#letter.26.10 #letter.26.9"/>
              <link ana="ud-syn:obj" target="#letter.26.7 #letter.26.10"/>
              <link ana="ud-syn:case" target="#letter.26.14 #letter.26.11"/>
              <link ana="ud-syn:nmod_poss" target="#letter.26.14 #letter.26.12"/>
              <link ana="ud-syn:amod" target="#letter.26.14 #letter.26.13"/>
              <link ana="ud-syn:obl" target="#letter.26.7 #letter.26.14"/>
              <link ana="ud-syn:punct" target="#letter.26.7 #letter.26.15"/>
            </linkGrp>
          </s>
        </p>
        <p>
          <s xml:id="letter.27">
            <w xml:id="letter.27.1" lemma="with" pos="ADP">With</w>
            <w xml:id="letter.27.2" lemma="love" pos="NOUN" msd="Number=Sing">love</w>
            <w xml:id="letter.27.3" lemma="from" pos="ADP">from</w>
            <w xml:id="letter.27.4" lemma="all" pos="PRON" msd="PronType=Tot">all</w>
            <w xml:id="letter.27.5" lemma="of" pos="ADP">of</w>
            <w xml:id="letter.27.6" lemma="we" pos="PRON" msd="Case=Acc|Number=Plur|Person=1|PronType=Prs" join="right">us</w>
            <pc xml:id="letter.27.7" lemma="." pos="PUNCT">.</pc>
            <linkGrp type="UD-SYN" targFunc="head argument">
              <link ana="ud-syn:case" target="#letter.27.2 #letter.27.1"/>
              <link ana="ud-syn:root" target="#letter.27 #letter.27.2"/>
              <link ana="ud-syn:case" target="#letter.27.4 #letter.27.3"/>
              <link ana="ud-syn:nmod" target="#letter.27.2 #letter.27.4"/>
              <link ana="ud-syn:case" target="#letter.27.6 #letter.27.5"/>
              <link ana="ud-syn:nmod" target="#letter.27.4 #letter.27.6"/>
              <link ana="ud-syn:punct" target="#letter.27.2 #letter.27.7"/>
            </linkGrp>
          </s>
        </p>
      </body>
    </text>
  </TEI>
</teiCorpus>
