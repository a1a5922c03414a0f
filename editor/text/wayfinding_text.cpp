#include "editor/text/wayfinding_text.h"

#include "core/crowd/sampling.h"
#include "core/model/kinds/occupants.h"
#include "core/text.h"

namespace muster {

Decision purposeAt(double time, std::uint32_t person, const Recording& recording,
                   const Tally& tally) {
    const Walker& walker = walkersOf(recording)[person];
    Decision purpose{0, person,
                     walker.trapped        ? Reason::NoWayOut
                     : walker.isUnfamiliar ? Reason::Explores
                                           : Reason::QuickestWay,
                     walker.isUnfamiliar ? Decision::noSubject
                                         : walker.plannedExit.value_or(Decision::noSubject)};
    for (const Decision& decision : tally.decisionsOf(person)) {
        purpose = decision.time <= time && !decision.isSighting() ? decision : purpose;
    }
    return purpose;
}

QString describe(const Decision& decision, const Recording& recording, const QStringList& names) {
    const QString subject =
        decision.subject != Decision::noSubject ? names[decision.subject] : QString();
    const Walker& walker = walkersOf(recording)[decision.person];
    switch (decision.reason) {
    case Reason::QuickestWay:
        return subject.isEmpty() ? Text::tr("Takes the quickest route.")
               : recording.scenario().elements[walker.element].as<Occupants>()->exit == subject
                   ? Text::tr("Has been assigned to \"%1\".").arg(subject)
                   : Text::tr("Knows the building, and takes the quickest route to \"%1\".")
                         .arg(subject);
    case Reason::DoorsChanged:
        return Text::tr("Has changed route to \"%1\", because a door has closed or opened.")
            .arg(subject);
    case Reason::AvoidsSmoke:
        return Text::tr("Has changed route to \"%1\", because the smoke has changed.").arg(subject);
    case Reason::Entrance:
        return Text::tr("Goes back the way they came in, to \"%1\".").arg(subject);
    case Reason::SawExit:
        return Text::tr("Has seen the exit \"%1\", and makes for it.").arg(subject);
    case Reason::ShorterQueue:
        return Text::tr("Has left a queue for a shorter one, at \"%1\".").arg(subject);
    case Reason::SawStair:
        return Text::tr("Has seen \"%1\", which leads towards a level with an exit.").arg(subject);
    case Reason::FollowsOthers:
        return Text::tr("Follows others who seem to know the way.");
    case Reason::Explores:
        return Text::tr("Does not know the way, and searches places not yet visited.");
    case Reason::TurnsBack:
        return Text::tr("Has met a dead end, and turns back to look elsewhere.");
    case Reason::WithFamily:
        return Text::tr("Stays with their family, which is led by \"%1\".")
            .arg(personName(recording.scenario(), names,
                            walkersOf(recording)[decision.person - walker.placeInFamily]));
    case Reason::NoWayOut:
        return Text::tr("Has no way out, and waits.");
    case Reason::ToRefuge:
        return Text::tr("Has no step-free way to an exit, and makes for a refuge.");
    case Reason::InRefuge:
        return Text::tr("Waits for help in \"%1\".").arg(subject);
    case Reason::RefugeFull:
        return Text::tr("Has found no room in \"%1\", and has no way out.").arg(subject);
    case Reason::FollowsSign:
        return Text::tr("Follows the arrow of \"%1\".").arg(subject);
    case Reason::OverlookedSign:
        return Text::tr("Could see \"%1\", but did not notice it.").arg(subject);
    case Reason::DisregardedSign:
        return Text::tr("Noticed \"%1\", but did not act on it.").arg(subject);
    case Reason::HeededSign:
        break;
    }
    return Text::tr("Noticed \"%1\".").arg(subject);
}

QString describe(const SignSummary& sign) {
    return sign.encounters == 0
               ? Text::tr("No unfamiliar occupant who needed \"%1\" could see it.").arg(sign.name)
               : Text::tr("\"%1\" came into view %n time(s), and was noticed on %2 of them.",
                          nullptr, static_cast<int>(sign.encounters))
                     .arg(sign.name, QString::number(sign.noticed));
}

} // namespace muster
