use backend::members::accounts::Sessions;
use contract::{
    account::{ACCOUNT_LINK_LIFETIME, SESSION_ACCOUNT},
    flaw::Flaw,
};
use tower_sessions::{
    SessionStore,
    session::{Id, Record},
};

use super::*;

const NEW: &str = "a new long password";

impl Club {
    async fn choose(&self, token: &str, password: &str) -> Result<i64, Problem> {
        self.members.choose_password(token, password, Language::En).await.map(|account| account.id)
    }

    fn sessions(&self) -> Sessions {
        Sessions::new(self.database.clone(), self.clock.clone())
    }

    pub(super) async fn begin_session(&self, account: i64) -> Id {
        let expiry = (self.clock.now() + DAY).as_second();
        let mut record = Record {
            id: Id::default(),
            data: [(SESSION_ACCOUNT.to_owned(), account.into())].into(),
            expiry_date: time::OffsetDateTime::from_unix_timestamp(expiry).unwrap(),
        };
        self.sessions().create(&mut record).await.unwrap();
        record.id
    }

    pub(super) async fn is_live(&self, session: Id) -> bool {
        self.sessions().load(&session).await.unwrap().is_some()
    }
}

#[tokio::test]
async fn an_account_exists_only_once_the_mailed_link_is_used() {
    let club = Club::new().await;
    let token = club.token("Ana", LinkPurpose::SignUp).await;
    let invitation = club.members.invitation(&token).await.unwrap();
    assert_eq!((invitation.email, invitation.has_account), (email("ana"), false));
    assert_eq!(club.log_in("ana", PASSWORD).await, Err(Problem::WrongLogin));

    let too_short = Problem::in_field("new_password", Flaw::TooShort { least: 8 });
    assert_eq!(club.choose(&token, "short").await, Err(too_short));
    let id = club.choose(&token, PASSWORD).await.unwrap();
    assert_eq!(club.log_in("ANA", PASSWORD).await, Ok(id));
    assert_eq!(club.members.account(id).await.unwrap().unwrap().role, Role::Visitor);
}

#[tokio::test]
async fn a_link_works_once_even_when_it_is_used_twice_at_once() {
    let club = Club::new().await;
    let token = club.token("ana", LinkPurpose::SignUp).await;
    let uses = tokio::join!(club.choose(&token, PASSWORD), club.choose(&token, NEW));
    let refusals: Vec<_> = [uses.0, uses.1].into_iter().filter_map(Result::err).collect();
    assert_eq!(refusals, [Problem::SpentLink]);
}

#[tokio::test]
async fn a_link_expires() {
    let club = Club::new().await;
    let token = club.token("ana", LinkPurpose::SignUp).await;
    club.clock.advance(ACCOUNT_LINK_LIFETIME - Duration::from_secs(1));
    assert!(club.members.invitation(&token).await.is_ok());
    club.clock.advance(Duration::from_secs(1));
    assert_eq!(club.choose(&token, PASSWORD).await, Err(Problem::SpentLink));
}

#[tokio::test]
async fn only_the_mailbox_learns_whether_an_address_has_an_account() {
    let club = Club::new().await;
    club.add("known", Role::Visitor).await;
    for purpose in [LinkPurpose::SignUp, LinkPurpose::Reset] {
        for name in ["known", "unknown"] {
            assert_eq!(club.ask_link(name, purpose).await, Ok(()));
        }
    }
    let mail = club.mail().await;
    assert_eq!(
        mail.iter().map(|mail| (&*mail.to, &*mail.subject)).collect::<Vec<_>>(),
        [
            ("known@mail.example", "You already have a dealsforme account"),
            ("unknown@mail.example", "Finish signing up for dealsforme"),
            ("known@mail.example", "Reset your dealsforme password"),
        ]
    );
    assert_eq!(club.log_in("known", NEW).await, club.log_in("unknown", NEW).await);
    assert!(club.log_in("known", PASSWORD).await.is_ok());
}

#[tokio::test]
async fn a_link_goes_to_the_account_and_not_to_an_address_that_folds_into_it() {
    let club = Club::new().await;
    club.add("kate", Role::Visitor).await;
    // The Kelvin sign, whose lower case is `k`.
    club.ask_link("\u{212a}ate", LinkPurpose::Reset).await.unwrap();
    assert_eq!(club.mail().await[0].to, "kate@mail.example");
}

#[tokio::test]
async fn a_reset_ends_the_sessions_and_voids_the_other_links() {
    let club = Club::new().await;
    let (ana, bo) = (club.add("ana", Role::Admin).await, club.add("bo", Role::Visitor).await);
    let (hers, his) = (club.begin_session(ana).await, club.begin_session(bo).await);
    let first = club.token("ana", LinkPurpose::Reset).await;
    let second = club.token("ana", LinkPurpose::Reset).await;
    assert!(club.is_live(hers).await);

    assert_eq!(club.choose(&first, NEW).await, Ok(ana));
    assert_eq!((club.is_live(hers).await, club.is_live(his).await), (false, true));
    assert_eq!(club.choose(&second, PASSWORD).await, Err(Problem::SpentLink));
    assert_eq!(club.log_in("ana", PASSWORD).await, Err(Problem::WrongLogin));
    assert_eq!(club.log_in("ana", NEW).await, Ok(ana));
    assert_eq!(club.members.account(ana).await.unwrap().unwrap().role, Role::Admin);
}

#[tokio::test]
async fn a_change_of_password_needs_the_old_one_and_ends_the_sessions() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Visitor).await;
    let session = club.begin_session(ana).await;
    let wrong = Problem::in_field("password", Flaw::WrongPassword);
    assert_eq!(club.members.change_password(ana, "a guess", NEW).await, Err(wrong));
    assert!(club.is_live(session).await);

    club.members.change_password(ana, PASSWORD, NEW).await.unwrap();
    assert!(!club.is_live(session).await);
    assert_eq!(club.log_in("ana", NEW).await, Ok(ana));
}

#[tokio::test]
async fn a_banned_account_has_no_way_back_in() {
    let club = Club::new().await;
    let ana = club.add("ana", Role::Visitor).await;
    let earlier = club.token("ana", LinkPurpose::Reset).await;
    club.execute("UPDATE accounts SET banned_at = 1").await;

    assert_eq!(club.members.account(ana).await, Ok(None));
    assert_eq!(club.log_in("ana", PASSWORD).await, Err(Problem::WrongLogin));
    assert_eq!(club.choose(&earlier, NEW).await, Err(Problem::SpentLink));
    club.ask_link("ana", LinkPurpose::SignUp).await.unwrap();
    assert!(club.mail().await.is_empty());
}

#[tokio::test]
async fn one_mailbox_cannot_be_flooded_with_links() {
    let club = Club::new().await;
    for _ in 0..5 {
        club.ask_link("ana", LinkPurpose::SignUp).await.unwrap();
    }
    assert_eq!(club.ask_link("ANA", LinkPurpose::Reset).await, Err(Problem::LinksCapped));
    assert_eq!(club.ask_link("bo", LinkPurpose::SignUp).await, Ok(()));
}

#[tokio::test]
async fn a_burst_of_guesses_at_a_password_is_cut_off() {
    let club = Club::new().await;
    club.add("ana", Role::Visitor).await;
    let answers = futures::future::join_all((0..12).map(|_| club.log_in("ana", "a guess"))).await;
    let tried = answers.iter().filter(|answer| **answer == Err(Problem::WrongLogin)).count();
    assert_eq!((tried, &answers[11]), (10, &Err(Problem::TooFast)));
}
