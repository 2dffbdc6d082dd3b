"""What a table gains when other browsers share it: news, invitations and stand-ins."""

from chemplay.locale import tr
from chemplay.ui.invitation import Invitation
from chemplay.ui.page import handles
from chemplay.ui.screen import Frame, Message, Screen
from chemplay.ui.table.shared_session import SharedSession
from chemplay.ui.templating import render, render_cached
from chemplay.ui.visit import Visit

_TEMPLATE = "templates/shared.html"
_POLL_WHILE_WAITING, _POLL = 0.4, 1.0


class OtherPlayers:
    """Keeps a shared table up to date, and shows who is missing from it."""

    def __init__(self, session: SharedSession, visit: Visit, screen: Screen) -> None:
        self._session, self._screen = session, screen
        self._invitation = Invitation(session.id, visit.join_address)

    def refresh(self) -> bool:
        """Catch up with the others, and say whether anything has changed."""
        session = self._session
        was_waiting = session.match.to_act not in session.here
        news = session.refresh()
        # A notice stays up to be read until there is something to do, or something else to watch.
        waiting = session.here and session.match.to_act not in session.here and not session.ended
        notice = self._screen.notice
        under_curtain = session.status.paused and notice and notice.kind == "problem"
        if under_curtain or (news and was_waiting and not waiting):
            self._screen.notice = None
        return news

    def tell_of_stand_in(self) -> None:
        if self._session.was_replaced:
            self._session.was_replaced = False
            self._screen.tell(tr("A bot played for you while you were away."))

    def add_to(self, frame: Frame, leave_label: str) -> None:
        session, regions = self._session, frame.regions
        to_act = session.match.to_act
        regions["tools"] = self._tools(leave_label)
        regions["kept"] = regions["others"] = ""
        if session.absent or session.status.rematch:
            regions["others"] = render(_TEMPLATE, "others", session, self._invitation)
        if not session.here and "hand" in regions:
            regions["hand"] = render(_TEMPLATE, "watching")
        absent = session.absent.get(to_act) if to_act is not None else None
        if absent and not absent.stand_in and session.replay_at is None and not self._screen.notice:
            regions["prompt"] = render(_TEMPLATE, "waiting_for", session, to_act)
        self.connect(frame)
        if not (session.ended or to_act in session.here):
            frame.poll = _POLL_WHILE_WAITING

    def connect(self, frame: Frame) -> None:
        """Make a frame follow this table's news, and the teacher's pause."""
        session = self._session
        if session.status.paused and session.here:
            frame.curtain = render("templates/parts.html", "paused")
        frame.code, frame.poll = session.id, _POLL
        frame.in_class = bool(session.status.class_code)
        frame.topics = tuple(filter(None, (session.id, session.status.class_code)))

    @handles("invite")
    def invite(self, message: Message) -> None:
        if not (status := self._session.status).class_code:
            body = render(_TEMPLATE, "invite", self._invitation, status.free_seats)
            self._screen.dialog(tr("Invite"), body)

    @handles("stand_in")
    def hand_to_bot(self, message: Message) -> None:
        if (session := self._session).here:
            for seat in session.absent:
                if str(seat) == message.value:
                    session.table.hand_to_bot(seat)
            session.refresh()

    def _tools(self, leave_label: str) -> str:
        session = self._session
        return render_cached(
            _TEMPLATE,
            "tools",
            code="" if session.status.class_code else session.id,
            seated=bool(session.here),
            ended=session.ended,
            can_undo=session.match.can_undo(session.actor)
            and not (session.ended or session.covered),
            can_replay=session.can_replay,
            has_hints=session.has_hints,
            can_hint=session.can_hint,
            leave=leave_label,
        )
