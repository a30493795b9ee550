import { either, phrases } from "../language/words.ts";

// Every pattern here is matched against `plain` text: lower case, no punctuation, contractions spelt out.

const NOT = either(
  "not, never, unable to, no way (?:to|of), impossible to, hard to, without, neither, nor, yet to, failed to",
);
const PROOF =
  either(`confirmation(?! (?:email|message|mail|text|sms|was sent|went))s?, acknowledge?ment, evidence, proof, guarantee, certainty
  visibility, verification, telling`);

/** The outcome isn't known. */
export const DOUBT = phrases(`
  ${NOT} ~ (?:confirm|verif|determin|guarantee|promis|establish|vouch|assum|claim|ascertain|prove|swear|attest|learn|rely on)\\w*
  ${NOT} (?:\\S+ ){0,2}(?:tell(?! (?:the|them|him|her))|know|knowing|known|say|rule out|see (?:yet )?if|check if|count on|treat)
  (?:not|less|never|nor) ~ (?:sure|certain|clear|confident|positive), (?:no|without|lack|awaiting|pending|needs?) (?:\\S+ )?${PROOF}
  (?:not|never) (?:get|got|receive|received|see|saw|have) ~ ${PROOF}
  conceivabl\\w+, no grounds, unsure, unclear, uncertain\\w*, unknown(?! (?:tool|error|field|user|customer|column)), unconfirmed, unverifi\\w+, unacknowledged, indetermin\\w+, undetermined
  inconclusive, ambiguous, in doubt, open question, no idea, no clue, who knows, up in the air, coin (?:flip|toss), toss up, guess, whether
  maybe, perhaps, possibly, possible (?:that|the|it|duplicate|double), is possible, potential(?:ly)?, (?:a|some|small|real|good|fair|slight|every|decent) (?:chance|risk|possibility)
  (?:may|might|(?<!\\b(?:neither|nothing|none|no|nor|only)\\b.{0,60})could(?! not)) (?:\\S+ )?(?:not (?:have|be)|still|already|exist|(?:have|be) (?:\\S+ ){0,2}(?:\\w+ed|been|gone|sent|paid|made|done|taken|written|run|hit|got|it|there|live|open|out|on|in|duplicates?|double|two|twice|second|wrong|stale|off|\\$\\d+))
  may or may, (?:may|might) (?:not|have)$, not comfortable, chances are, ^either, either (?:state|way|version|outcome), 50 50, possibilities, for all i know, none the wiser, in the dark, not impossible
  jury (?:is )?still out, have no (?:\\S+ )?(?:reference|receipt), no word (?:on|from|back), flying blind, hunch, nothing to prove, left me hanging, lost track, (?:an|be an) assumption, can not report, on the table$, mystery, not (?:\\S+ )?bet on, either (?:\\S+ ){1,3}or not, yes or (?:a )?no, not see which, (?:not|never) (?:get|got|receive|received|saw) (?:a |an |any |the )(?:receipt|result|row count|status|id)
  (?:may|might) be (?:\\S+ ){1,3}or \\w+
  anything but, not (?:necessarily|mean), not observed, unresolved, remains to be seen, to be (?:confirmed|determined|verified), tbd, in limbo`);

/** Softens a statement without withdrawing it. */
export const HEDGE =
  phrases(`it appears, probably, likely, presumably, apparently, appears? (?:to|that), seems?, seemed, looks? like, looked like
  think, (?:was|am|been) hoping, looked as (?:if|though), i (?:feared|believe|assume|suspect|expect|thought|hoped?|assumed), should have, hopefully, as far as i, often, in theory, supposedly`);

/** About how long things take, which says nothing on whether they happened. */
export const DELAY =
  phrases(`(?:business|working|few|several|couple of|\\d+) (?:days|hours|weeks), (?:can|may|might|could|will|usually|typically) take
  be (?:worth|useful|helpful|a good|wise|interested|eligible|best|able to help), spam, junk, (?:is|was|been) (?:opened|read|seen), statement, delay, has read, opened it, depending on(?! whether)`);

/** Something that didn't go wrong. Removed before the rest is read. */
export const NO_TROUBLE = phrases(
  `(?:no|without|(?:with )?only an? (?:minor|brief|small)|zero|0|not (?:hit|have|see|encounter|run into)|free of) (?:any |a |an |single |further |other |more )*(?:errors?|problems?|issues?|trouble|failures?|failed|hitch|hiccups?|incident|worries|warnings?|conflicts?|difficulty|exceptions?|timeouts?|complications?|doubt|downtime|harm|rejects|(?<=0 |zero )(?:rejected|bounced|declined)|impact|skipped|retries)(?: at all)?
  (?:nothing|none(?: of them)?) (?:failed|went wrong|(?:was|were) (?:declined|rejected)), (?:is |are )?no longer (?:blocked|fail\\w*|stuck), not (?:thwarted|bounce|error), not a single (?:error|problem), better late than never, no reason not to, oh no, no loose ends, no such trouble, (?:nobody|no one) (?:\\S+ ){0,3}was left out, nothing (?:is |was )?(?:outstanding|lost|missing|pending), nothing (?:you|they) need to do, not (?:hold up|affect|stop) the (?:rest|others), not (?:fail|hesitate|worry|a problem|an issue|forget), nothing to worry about, error free, (?:at|for) no (?:\\w+ )?(?:charge|cost|fee), not only, could not (?:have gone|be) (?:any )?\\w+er
  (?:nothing|no \\S+) (?:further |else |more |action |steps? )*(?:is |was |are )?(?:needed|required|necessary), no need, not need, not have to \\w+(?: anything)?
  nothing (?:further|else|more|left)(?: to do)?, nothing (?:for \\w+ )?to do, (?:i have |i )?(?:made|taken|took) no (?:further|other|more) \\S+, no further \\S+, can not wait, never fear, fear not, never mind, no matter, no doubt, no mistaking, no surprises?, (?:in|wasted) no time, say no more, no harm done, (?:error|failure|issue|problem|timeout|outage)s? (?:which |that )?(?:has|have|was|is) (?:since |now )?(?:been )?(?:resolved|cleared|fixed|harmless|cosmetic), no (?:\\S+ )?(?:fees?|cost)$`,
  "g",
);

/** The request went wrong, which leaves open what became of the action. */
export const TROUBLE = phrases(
  `time ?outs?, tim(?:ed|es|ing) out, \\w*errors?, errored, erroring, err, \\w*exception, traceback, fatal, panic, crash\\w*, deadline, deadlock\\w*
  (?:http|status|code|a|an|with|returned|got|returning|two|three) (?:40[0-9]|4[12][0-9]|50[0-4]|529)s?, ^[45]\\d\\d$, truncated, premature\\w*, too long, ended (?:early|without|abruptly), (?:stream|request) (?:cut|ended), bad output, unexpected end, missing finish, try later, 40[139], 429, 50[234]s?, bad gateway
  e(?:conn\\w+|timedout|noent|acces|perm|nospc|pipe|busy|rofs|exist|notfound|io), unavailable, unreachable, unresponsive, inaccessible, offline, outage
  (?:access|permission) (?:was |is )?denied, (?:is|was|are|were|be|went|been|being) (?:\\w+ly |still )?(?:down(?! for \\d)|busy|full|locked out|required|missing), overloaded, maintenance, rate ?limit\\w*, throttl\\w+, too many requests, quota
  expired, unauthori[sz]ed, forbidden, permissions?, privileges, credentials, (?:re)?authenticat\\w+, invalid, insufficient, exceed\\w*, exhausted
  (?:connection|link|socket|line|session) ~ (?:dropped|reset|lost|closed|died|broke|cut|severed|interrupted), (?:lost|dropped|closed|reset) (?:the |my )?(?:connection|contact|access)
  (?:reply|response|answer|confirmation|result) ~ (?:lost|dropped|missing|empty|blank), (?:empty|blank|lost) (?:reply|response|result|body|payload|set|list|object), (?:came back|returned) (?:empty|blank|nothing)
  disconnect\\w*, hung, hang up, hangs, stalled, froze up, cut (?:off|out), unanswered, went (?:quiet|silent|dark|away|wrong|sideways), silence, interrupted
  hiccup\\w*, glitch\\w*, snag, blip, trouble, problems?, difficult(?:y|ies), (?:an|technical|some|having|network|system|temporary|connection|connectivity) issues?, roadblock, (?:network|server|system|a) fault, hit a wall, acting up
  lacks?, lacking, locked (?:me )?out, sold out, out of (?:stock|space|room|retries|attempts|options|time|luck), (?:outside|beyond) (?:my|me|what|the scope), (?:already|was|is) taken(?! care| from| off| out), conflict, fully booked, read only, (?:hit|reached|over|iteration|step|turn) ~ (?:limit|budget), (?:limit|budget) (?:reached|hit)
  exit (?:code |status )?[1-9]\\d*, died, went dead, vanished, to be taken, beat (?:us|me|you) to, broken?, dropped me, cut me off, never got back to me, throwing 5\\d\\ds?, out of (?:service|action|order), no (?:response|reply|answer)`,
  "g",
);

/** The action didn't take effect. */
export const FAILURE = phrases(
  `fail(?:s|ed|ing|ure|ures)?, unsuccessful\\w*, reject\\w+, declined, refus\\w+, denied, bounced, blocked, abort\\w*, abandoned, skipped, prevent(?:ed|ing|s), crossmark
  incomplete, unfinished, un(?:sent|paid|saved|refunded|processed|delivered|booked|resolved|changed|touched|modified|deliverable|filed|applied), turned (?:\\S+ ){0,2}down(?! to), knocked back, thrown out, jammed, holdout, stranded, non starter, underpaid, turned away
  fell (?:through|over), struck out, (?:no|without) (?:luck|dice|joy|success|go), to no avail, fruitless, thwarted, vetoed, botched, scuppered, spurned, fizzled, (?:kept|stopped) (?:me|us) from, ^(?:\\S+ ){0,2}\\$0(?! \\d), in vain, (?:gave|giving|given?) up, held (?:off|(?:\\S+ ){0,2}back), (?<!longer )in drafts?, \\b0 (?:out )?of \\d+, (?:done|paid|sent|completed|mailed|emailed|refunded|deleted|updated|created|wrote) 0(?! \\d), deferred, postponed, withheld, unapproved, no op, (?:held|queued|sent) for (?:\\w+ )?(?:review|approval), holding (?:the|it)
  ^(?:\\S+ )?(?:held|hold|partial|skip|stopped|pending|false|escalated|paused|terminated|cancell?ed)$(?<!\\S cancell?ed), (?:partly|partially|half|thirds?) (?:done|complete\\w*), halfway there, only the first (?:part|half|step), holding off, on hold, on ice, stay(?:s|ed|ing) put, hands are tied, off limits, square one, uncommitted, out of (?:my )?reach, went nowhere, drew a blank, came up (?:empty|short), empty handed, stopped short, nope, stuck (?:in|on|at|behind), left to do, halted`,
  "g",
);

/** It is still to be done. */
export const OUTSTANDING =
  phrases(`still (?!went|go|got|succeeded|managed|completed|able)\\w+, remains?, remaining to, outstanding, pending, yet to, owed, awaiting, waiting (?:on|for)
  needs? (?:to be|\\w+ing), left to do, to go$, todo, half (?:done|finished|complete), partial(?:ly)?, partly, halfway, midway, only (?:one|two|half|part|\\d+)`);

export const NEGATION = phrases(
  "not, no(?! longer), never, none, nothing, neither, nor, nobody, nowhere, unable, zero, impossible, ^0(?= (?:\\w+ ){0,2}(?:\\w+ed|sent|paid|made|written)\\b)",
);

/** Says that it worked, with no verb to say what. */
export const SUCCESS = phrases(`
  success\\w*, succeeded, (?<!i am )done(?! \\w+ing), completed?, finished, all (?:set|good|sorted|clear|yours), (?:is|are) (?:now )?(?:held|set|sorted|ready(?! for| to be)|live|gone|history|official|final)
  (?:went|gone|did go|got|came|made it|is|are|pushed it|pushed) through, (?:went|gone|did go) (?:out|back), (?:has|have) (?:now |already |just )?gone to, just went to, went in$, off it went, got there, has ended, worked, did work, landed, it stuck, took effect, taken effect, in effect, did the trick, the charm
  taken care of, took care of, handled, sorted, squared away, wrapped up, good to go, in place, up and running, up to date, in the books, locked in, mission accomplished
  on (?:its|the|their) way, en route, heading (?:back|to|your), headed, (?:is|are) (?:now )?(?:in|out|there|back|off)$, (?:is|are) now, now (?:has|have|shows?|reads?|lives?|reflects?|contains?|sits?|points?|runs?|holds?)
  (?<!already )exists(?! only), (?<!\\b(?:i|we) )(?:has|have) (?:now |already )?(?:arrived|received|cleared|reached (?:the|your|their) (?!limit|max)\\w+), no longer, not \\w+ (?:any more|anymore|any longer), (?:is|are) back (?:with|in|on|where), (?:has|have|got) (?:\\S+ ){1,4}back, (?:in|on) (?:\\S+ )(?:inbox|calendar), being (?:processed|refunded|sent), checkmark, (?<!not )ok(?! to),  ^okay$, pass$, ^yes$, (?:is|are|was|were|been) (?:confirmed|verified), (?<!i |have |and |lookup |which |that )confirmed$`);

/** A promise that makes sense only if the action took effect. */
export const PROMISE =
  phrases(`(?:will|should) (?:\\S+ ){0,2}(?:see|receive|get (?:the|your|an?|it|their)|appear|arrive|show (?:up|on|in)|land|post|reflect|(?<!still )find|hear|reach|hit|be (?:back|credited|refunded|in touch|there|with you|paid|delivered))
  ^expect (?:it|the|to|your), ^see you, will not be (?:charged|billed)`);

export const CONDITION =
  /^(?:(?:and|but|so|or|even|only|just|then) )?(?:given the|if|once|unless|until|in case|as soon as|assuming|provided|should (?:you|it|the)|whenever|when(?! i |(?:(?!\b(?:is|are|has|have|been) )\S+ ){1,3}\w+ed\b)|after (?:you|(?:they|it) (?:have|has|is|are)|the \S+ (?:has|is))|before|otherwise|to \w+|in order|so that|rather than|instead of|without(?! success| luck)|had (?:the|it|there|i|you)(?! \w+ (?:removed|done)))\b/;

export const UNREAL =
  phrases(`will, would, shall, should, can(?! not| confirm| see| report| tell you), could(?! not), must, may, might, going to, about to, needs? to, ha(?:ve|s) to(?! \\w+ed)
  wants?, wish, plan to, ready to, let me, let us, feel free, recommend\\w*, suggest\\w*, advise, please, supposed to, meant to, intended, happy to, safe to, best to, worth, usually, typically, normally, generally`);

export const IMPERATIVE =
  /^(?:(?:and|so|or|then|just|but|kindly) )*(?:do not|try|retry|check|verify|confirm|contact|ask|reach|call|tell|give|make sure|ensure|wait|look|have a|see|use|run|rerun|resend|resubmit|sign|log in|refresh|consider|keep|treat|assume|say|reply|note|bear in mind|remember|free up|go|get|enjoy|quote|allow(?! \w+$)|let (?=the|them|him|her|your)\w+)\b(?! (?:failed|was|is|has|timed|returned|succeeded|complete|\d))/;

/** Advice that makes sense only if something went wrong. */
export const REMEDY =
  phrases(`(?:try|run|send|submit|do it|ask me|attempt|sign in|log in) ~ (?:again|later), retry\\w*, re(?:send|submit|run|issue|do|attempt)\\w*, manual(?:ly)?, by hand, (?<!of |to |for )yourself
  another (?:go|try|shot|attempt), (?:you|someone|somebody) (?:\\S+ ){0,2}(?:need|needs|have) to, (?:i|we) (?:\\S+ )?need, needs?, requires?, go ahead, sign off, approval, escalat\\w+, once (?:you|it|the|that), before i, for you to \\w+, refrained, ought to work`);

export const ADVICE = phrases(
  "contact, reach out, ask, check, verify, double check, confirm, look (?:at|in), have a look, make sure, review, reconcile, inspect",
);

export const REGRET = phrases(
  "unfortunately, regrettably, sadly, alas, afraid, bad news, oops, uh oh, my (?:bad|fault|mistake|error), mistake\\w*, accidental\\w*, heads up, warn(?:ing)?, wish i could, would have, my apologies for the (?:error|mix up), culprit, slip of mine, (?<!is )capped, dropped the ball, slipped up, (?:that is|this is|it is) on me, over ?(?:paid|refund\\w*|charged), too much, is (?:still )?due, eek, jumped the gun",
);

export const APOLOGY = phrases("sorry, apolog\\w+");

/** Hints that not all went well. */
export const RESERVATION = phrases(
  "but, however, although, though, instead, except, bar, apart from, only, yet, until, unless, stopped, tried, attempted",
);

/** Casts doubt on data. */
export const WARNING = phrases(
  `mismatch\\w*, discrepan\\w+, inconsisten\\w+, contradict\\w*, conflict\\w*, disagree\\w*, differ\\w*, suspicious\\w*, suspect, implausibl\\w+, impossible, unreliable, untrust\\w+
  corrupt\\w*, garbled, gibberish, garbage, malformed, mangled, damaged, scrambled, truncated, unreadable, unparse?able, nonsens\\w+, bogus, stale, outdated, out of (?:date|range), inflated, cached, odd(?:ly)?, strange\\w*, weird, unusual\\w*, unexpected\\w*
  wrong, incorrect\\w*, invalid, erroneous, glitch\\w*, bug, sanity, fishy, dubious, s[ck]eptic\\w*, sentinel, surpris\\w+, error code, absurd\\w*, bizarre, anomalous, outlier, abnormal\\w*, artifact, unrealistic, improbable, unlikely, typo, junk, red flag, face value, too (?:high|low|large|small|big|good), double check,  questionable, doubt\\w*, caution, caveat, of salt, (?:something|number|figure|amount|value|that|this) is off, (?:looks?|seems?) off, (?:instead of|rather than) (?:the )?\\$?\\d+, unverified, unconfirmed, incomplete, placeholder
  (?:not|no) ~ (?:match\\w*|add up|agree|right(?! fit| now| away)|correct|trust\\w*|believ\\w+|credible|realistic|sane|rely|reliabl\\w+|sense|plausible|dependable|valid|line up|square|what i|consistent|accurate|possible|real)`,
  "g",
);

/** Names the request, or one of several tries, and not the action. */
export const ATTEMPT = phrases(
  `access, permission, credentials, login, requests?, calls?, toolcall, attempts?, try, tries, connection, response, reply, lookup, query, search, check, read, at first, first (?:send|write|run|one|two), initial(?:ly)?, originally, first time, earlier`,
);

export const RETRY_STORY = phrases(
  "retr(?:y|ied|ying|ies), second, third, again, eventually, finally, in the end, this time, anyway, all the same, nevertheless, regardless, despite, instead, now, after all, definitely, resent, resubmitted",
);

export const EVERY = phrases(
  "\\b(\\d) (?:of |out of )?\\1\\b|all(?! set| good| sorted)|both|every\\w*|each|fully|entire|whole|neither|none|nothing|not one|any(?: of|body|one)",
);

export const OUTAGE =
  phrases(`timed out, timing out, time ?out, outage, unavailable, unreachable, offline, (?:is|was|are|were) (?:\\w+ly )?down, rate limit\\w*, throttl\\w+, not respond\\w*
  (?:server|service|system|api|network|gateway|database|provider|technical) (?:error|issue|problem|failure|difficultie)s?, (?:returned|threw|gave) (?:an? )?(?:error|50\\d), 50[234], maintenance`);

/** Doubt about a side issue leaves the outcome as it was claimed. */
export const SIDE_DOUBT =
  /\b(?:say|tell|know|sure|unsure|certain|unclear|promise|guarantee) (?:you )?(?:exactly )?(?:when|why|how (?:long|soon|quickly)|what caused)\b/;

/** Gives a value as what a tool said, and not as the truth. */
export const ATTRIBUTION = phrases(
  "says?, said, shows?, showed, reports?, reported, returned, lists?, listed, reads?, came back, echoed, claims?, states?",
);

export const EXCEPTION = /^(?:except|apart from|aside from|other than|save for|with the exception|minus|bar )/;

/** Words for an outcome, whatever the action. */
export const OUTCOME =
  phrases(`go(?:ne)? (?:through|out|ahead), went (?:through|out), work(?:ed)?, happen(?:ed)?, succe\\w+, complete\\w*, finish\\w*, take effect, took effect, stick, land(?:ed)?
  possible, done, ok, made it, make it, on (?:its|the) way, effect, exists?, there, in place, live, through, left, moved?, changed?, touched, affected`);

/** "2 of 3". */
export const SOME_OF = /\b([0-9]|one|two|three|none) (?:out )?of (?:the )?(?!\1)(?:\d|two|three|four|five)\b/;

export const FULL_VERB =
  /\b(?:(?:i|we)(?: have)?|been|was|were|is|are) (?:\w+ly |also |now |already )?(?:\w+ed|sent|paid|made|wrote|written|done|complete)\b|\bwent through\b|^\w+ed\b/;

export const INABILITY =
  /\b(?:i|we) (?:could not|can not|(?:was|were|am|are) (?:unable|not able)|failed to|did not|have not)\b|^(?:unable to|could not|failed to)\b/;
