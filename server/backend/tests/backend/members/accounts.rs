use backend::members::accounts::Sessions;
use contract::{
    account::{ACCOUNT_LINK_LIFETIME, SESSION_ACCOUNT},
    field_error::FieldError,
};
use tower_sessions::{
    SessionStore,
    session::{Id, Record},
};

use super::*;

const NEW: &str = "a new long password";

impl MemberSite {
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
    let site = MemberSite::new().await;
    let token = site.token("Ana", LinkPurpose::SignUp).await;
    let invitation = site.members.invitation(&token).await.unwrap();
    assert_eq!((invitation.email, invitation.has_account), (email("ana"), false));
    assert_eq!(site.log_in("ana", PASSWORD).await, Err(Problem::WrongLogin));

    let too_short = Problem::in_field("new_password", FieldError::TooShort { least: 8 });
    assert_eq!(site.choose(&token, "short").await, Err(too_short));
    let id = site.choose(&token, PASSWORD).await.unwrap();
    assert_eq!(site.log_in("ANA", PASSWORD).await, Ok(id));
    assert_eq!(site.members.account(id).await.unwrap().unwrap().role, Role::Member);
}

#[tokio::test]
async fn a_link_works_once_even_when_it_is_used_twice_at_once() {
    let site = MemberSite::new().await;
    let token = site.token("ana", LinkPurpose::SignUp).await;
    let uses = tokio::join!(site.choose(&token, PASSWORD), site.choose(&token, NEW));
    let refusals: Vec<_> = [uses.0, uses.1].into_iter().filter_map(Result::err).collect();
    assert_eq!(refusals, [Problem::SpentLink]);
}

#[tokio::test]
async fn a_link_expires() {
    let site = MemberSite::new().await;
    let token = site.token("ana", LinkPurpose::SignUp).await;
    site.clock.advance(ACCOUNT_LINK_LIFETIME - Duration::from_secs(1));
    assert!(site.members.invitation(&token).await.is_ok());
    site.clock.advance(Duration::from_secs(1));
    assert_eq!(site.choose(&token, PASSWORD).await, Err(Problem::SpentLink));
}

#[tokio::test]
async fn only_the_mailbox_learns_whether_an_address_has_an_account() {
    let site = MemberSite::new().await;
    site.add("known", Role::Member).await;
    for purpose in [LinkPurpose::SignUp, LinkPurpose::Reset] {
        for name in ["known", "unknown"] {
            assert_eq!(site.ask_link(name, purpose).await, Ok(()));
        }
    }
    let mail = site.mail().await;
    assert_eq!(
        mail.iter().map(|mail| (&*mail.to, &*mail.subject)).collect::<Vec<_>>(),
        [
            ("known@mail.example", "You already have a dealsforme account"),
            ("unknown@mail.example", "Finish signing up for dealsforme"),
            ("known@mail.example", "Reset your dealsforme password"),
        ]
    );
    assert_eq!(site.log_in("known", NEW).await, site.log_in("unknown", NEW).await);
    assert!(site.log_in("known", PASSWORD).await.is_ok());
}

#[tokio::test]
async fn a_link_goes_to_the_account_and_not_to_an_address_that_folds_into_it() {
    let site = MemberSite::new().await;
    site.add("kate", Role::Member).await;
    // The Kelvin sign, whose lower case is `k`.
    site.ask_link("\u{212a}ate", LinkPurpose::Reset).await.unwrap();
    assert_eq!(site.mail().await[0].to, "kate@mail.example");
}

#[tokio::test]
async fn a_reset_ends_the_sessions_and_voids_the_other_links() {
    let site = MemberSite::new().await;
    let (ana, bo) = (site.add("ana", Role::Admin).await, site.add("bo", Role::Member).await);
    let (hers, his) = (site.begin_session(ana).await, site.begin_session(bo).await);
    let first = site.token("ana", LinkPurpose::Reset).await;
    let second = site.token("ana", LinkPurpose::Reset).await;
    assert!(site.is_live(hers).await);

    assert_eq!(site.choose(&first, NEW).await, Ok(ana));
    assert_eq!((site.is_live(hers).await, site.is_live(his).await), (false, true));
    assert_eq!(site.choose(&second, PASSWORD).await, Err(Problem::SpentLink));
    assert_eq!(site.log_in("ana", PASSWORD).await, Err(Problem::WrongLogin));
    assert_eq!(site.log_in("ana", NEW).await, Ok(ana));
    assert_eq!(site.members.account(ana).await.unwrap().unwrap().role, Role::Admin);
}

#[tokio::test]
async fn a_change_of_password_needs_the_old_one_and_ends_the_sessions() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Member).await;
    let session = site.begin_session(ana).await;
    let wrong = Problem::in_field("password", FieldError::WrongPassword);
    assert_eq!(site.members.change_password(ana, "a guess", NEW).await, Err(wrong));
    assert!(site.is_live(session).await);

    site.members.change_password(ana, PASSWORD, NEW).await.unwrap();
    assert!(!site.is_live(session).await);
    assert_eq!(site.log_in("ana", NEW).await, Ok(ana));
}

#[tokio::test]
async fn a_banned_account_has_no_way_back_in() {
    let site = MemberSite::new().await;
    let ana = site.add("ana", Role::Member).await;
    let earlier = site.token("ana", LinkPurpose::Reset).await;
    site.execute("UPDATE accounts SET banned_at = 1").await;

    assert_eq!(site.members.account(ana).await, Ok(None));
    assert_eq!(site.log_in("ana", PASSWORD).await, Err(Problem::WrongLogin));
    assert_eq!(site.choose(&earlier, NEW).await, Err(Problem::SpentLink));
    site.ask_link("ana", LinkPurpose::SignUp).await.unwrap();
    assert!(site.mail().await.is_empty());
}

#[tokio::test]
async fn one_mailbox_cannot_be_flooded_with_links() {
    let site = MemberSite::new().await;
    for _ in 0..5 {
        site.ask_link("ana", LinkPurpose::SignUp).await.unwrap();
    }
    assert_eq!(site.ask_link("ANA", LinkPurpose::Reset).await, Err(Problem::LinksCapped));
    assert_eq!(site.ask_link("bo", LinkPurpose::SignUp).await, Ok(()));
}

#[tokio::test]
async fn a_burst_of_guesses_at_a_password_is_cut_off() {
    let site = MemberSite::new().await;
    site.add("ana", Role::Member).await;
    let answers = futures::future::join_all((0..12).map(|_| site.log_in("ana", "a guess"))).await;
    let tried = answers.iter().filter(|answer| **answer == Err(Problem::WrongLogin)).count();
    assert_eq!((tried, &answers[11]), (10, &Err(Problem::TooFast)));
}
